sentence-next = { $text } { $next }
technique-full = Больше не поместится
technique-needed = Осталось ровно столько
technique-place = Куда её поставить?
technique-compare = Найди отличие
technique-add = Сложи вместе
technique-suppose = А что, если?
technique-check = Перебери все коды
place-name = { $place ->
    [1] первом
    [2] втором
    [3] третьем
    [4] четвёртом
    [5] пятом
   *[other] шестом
}
number-word = { $number ->
    [0] ноль
    [1] одна
    [2] две
    [3] три
    [4] четыре
    [5] пять
    [6] шесть
   *[other] { $number }
}
fact-in = { $count ->
    [one] { $digits } входит в код
    [few] { $digits } входят в код
    [many] { $digits } входят в код
   *[other] { $digits } входят в код
}
fact-out = { $count ->
    [one] { $digits } не входит в код
    [few] { $digits } не входят в код
    [many] { $digits } не входят в код
   *[other] { $digits } не входят в код
}
how-often = { $times ->
    [1] одного раза
    [2] двух раз
    [3] трёх раз
    [4] четырёх раз
    [5] пяти раз
    [6] шести раз
   *[other] { $number } раз
}
fact-least = { $count ->
    [one] { $digits } встречается не меньше { $often }
    [few] { $digits } встречаются не меньше { $often } каждая
    [many] { $digits } встречаются не меньше { $often } каждая
   *[other] { $digits } встречаются не меньше { $often } каждая
}
fact-most = { $count ->
    [one] { $digits } встречается не больше { $often }
    [few] { $digits } встречаются не больше { $often } каждая
    [many] { $digits } встречаются не больше { $often } каждая
   *[other] { $digits } встречаются не больше { $often } каждая
}
fact-at = { $digit } стоит на { $place } месте
fact-not-at = { $count ->
    [one] { $digits } не стоит на { $places } месте
    [few] { $digits } не стоят на { $places } месте
    [many] { $digits } не стоят на { $places } месте
   *[other] { $digits } не стоят на { $places } месте
}
fact-in-but-not-at = { $digit } входит в код, но не стоит на { $places } месте
fact-cannot-go-there = { $digits } туда поставить нельзя
tile-is-bull = { $digit } — бык
tile-fits-nowhere-else = { $digit } не подходит ни на какое другое место
tile-place-taken = место цифры { $digit } занимает { $other }
facts-next = { $facts }; { $fact }
facts-last = { $facts }; а { $fact }
count-right = { $count ->
    [0] нет верных цифр
    [one] { $number } верная цифра
    [few] { $number } верные цифры
    [many] { $number } верных цифр
   *[other] { $number } верные цифры
}
count-bulls = { $count ->
    [0] нет быков
    [1] один бык
    [2] два быка
    [one] { $count } бык
    [few] { $number } быка
    [many] { $number } быков
   *[other] { $number } быка
}
count-cows = { $count ->
    [0] нет коров
    [one] { $number } корова
    [few] { $number } коровы
    [many] { $number } коров
   *[other] { $number } коровы
}
step-has = У { $guess } { $count }.
step-has-only = У { $guess } только { $count }.
step-has-nothing = У { $guess } нет верных цифр.
step-repeat = Если { $digit } входит в код, то считается { $times ->
    [2] дважды
    [one] { $times } раз
    [few] { $number } раза
    [many] { $number } раз
   *[other] { $number } раза
}.
step-repeats = Цифра считается каждый раз, когда встречается в ходе.
step-repeats-cows = Каждая копия цифры не на своём месте — корова.
step-repeats-at-most = Цифра считается не больше раз, чем встречается в ходе.
step-code-has-only = Цифр в коде только { $number }.
step-code-needs = Цифр в коде должно быть { $number }.
step-place-needs-one = На { $place } месте должна стоять какая-то цифра.
compare-ahead = У { $high } перевес над { $low }: { $count }.
compare-level = У { $high } { $count }, как и у { $low }.
compare-digits = У него в записи { $new } вместо { $old }.
compare-shared-digits = В обоих есть { $digits }, а остальные цифры разные.
compare-places = Они различаются только на { $places } месте.
compare-shared-places = Они совпадают только на { $places } месте.
add-each = У { $first } { $count }, а у { $second } — { $other }: вместе { $number }.
add-both = У { $first } и { $second } вместе { $count }.
add-none-twice = Раз { $digits } не в коде, ничего не посчитано дважды.
add-may-count-twice = Дважды могли посчитать только { $digits }, так что цифр как минимум { $number }.
add-many-may-count-twice = Если ничего не считать дважды, цифр как минимум { $number }.
add-counts-twice = Если считать { $digits } один раз, выйдет самое большее { $number }.
add-fills = Это уже весь код.
add-room = Других цифр поместится только { $number }.
add-more = Коду нужно больше цифр: ещё { $number }.
add-fills-with = Добавим { $digits } — вот и все { $number }.
add-overfull-with = Добавим { $digits } — выйдет слишком много.
add-overfull = Но цифр в коде только { $number }.
add-needs = Коду нужно больше цифр: ещё { $number }. { $count ->
    [0] Но не осталось ни одной.
    [one] Осталась только { $digits }.
    [few] Остались только { $digits }.
    [many] Остались только { $digits }.
   *[other] Остались только { $digits }.
}
add-too-few = Этого мало.
add-others-out = Значит, все остальные не входят в код.
add-all-in = Значит, все они входят в код.
step-known = Мы знаем, что { $facts }.
tiles-bulls = { $count ->
    [one] Здесь { $digits } — бык
    [few] Здесь { $digits } — быки
    [many] Здесь { $digits } — быки
   *[other] Здесь { $digits } — быки
}
tiles-not-bulls = { $count ->
    [one] Здесь { $digits } — не бык
    [few] Здесь { $digits } — не быки
    [many] Здесь { $digits } — не быки
   *[other] Здесь { $digits } — не быки
}
tiles-cows = { $count ->
    [one] Здесь { $digits } — корова
    [few] Здесь { $digits } — коровы
    [many] Здесь { $digits } — коровы
   *[other] Здесь { $digits } — коровы
}
tiles-not-cows = { $count ->
    [one] Здесь { $digits } — не корова
    [few] Здесь { $digits } — не коровы
    [many] Здесь { $digits } — не коровы
   *[other] Здесь { $digits } — не коровы
}
step-tiles-because = { $tiles }, потому что { $facts }.
step-so = Значит, { $facts }.
step-so-cows = Значит, { $digits } — коровы: они есть в коде, но не на этих местах.
step-so-others-out = Значит, все остальные не входят в код.
step-so-none-in-place = Значит, ни одна из остальных не стоит на своём месте.
step-so-in-place-or-out = Значит, { $digits } по отдельности либо уже стоят на своём месте, либо вовсе не входят в код.
step-one-place-left = Для { $digit } остаётся одно место.
step-no-place-left = Для { $digit } не остаётся места.
step-enough-places-left = Мест для { $digit } остаётся ровно столько, сколько нужно.
step-too-few-places-left = Для { $digit } остаётся слишком мало мест.
step-too-many = Выходит слишком много.
step-too-few = { $count ->
    [0] Подходящих цифр не остаётся.
    [one] Остаётся только { $digits }: слишком мало.
    [few] Остаются только { $digits }: слишком мало.
    [many] Остаются только { $digits }: слишком мало.
   *[other] Остаются только { $digits }: слишком мало.
}
step-should-be-higher = Тогда у { $guess } их было бы больше.
suppose-breaks-answer = Допустим, { $assumed }. { $count ->
    [one] Тогда ход { $guesses } не мог бы получить такой ответ.
    [few] Тогда ходы { $guesses } не могли бы оба получить такие ответы.
    [many] Тогда ходы { $guesses } не могли бы все получить такие ответы.
   *[other] Тогда ходы { $guesses } не могли бы оба получить такие ответы.
}
suppose-breaks-code = Допустим, { $assumed }. Тогда код составить нельзя.
suppose-other-digits = То же верно и для { $digits }.
suppose-other-places = То же выходит и на { $places } месте.
suppose-chain = Если { $assumed }:
check-these = Вручную это слишком долго. Тренер перебрал все коды, которые подходят к { $guesses }. Для всех таких кодов верно, что { $facts }.
check-many = Вручную это слишком долго. Тренер перебрал все коды, которые подходят к этим условиям. Для всех таких кодов верно, что { $facts }.
check-game = В этой игре всегда { $facts }.
