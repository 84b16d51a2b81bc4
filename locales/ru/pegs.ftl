game-pegs = Фишки
home-pegs = Разгадай четыре цвета
preset-first-pegs = Первые фишки
preset-big-pegs = Большие фишки
preset-pegs-about = Лунок: { $holes }, цветов: { $colours }
form-colours = Цвета
empty-hole = Освободить лунку { $hole }

game-bulls-in-pegs = Фишки
rules-bulls-in-pegs = После каждого хода ты получаешь чёрную метку за каждый цвет на своём месте и белую за каждый цвет, который должен стоять в другом месте. Нажми на цвет или набери его номер. Чтобы убрать фишку из нового ряда, нажми на неё.
rules-matched-once-in-pegs = Каждая фишка секрета засчитывается только один раз, сколько бы раз её цвет ни стоял в твоём ходе.
find-code-with-repeats-in-pegs = Найди ряд из { $length } фишек. Цветов { $max }, повторы возможны.
find-code-in-pegs = Найди ряд из { $length } разных фишек. Цветов { $max }.
hide-think-of-code-with-repeats-in-pegs = Задумай ряд из { $length } фишек. Цветов { $max }, повторы возможны.
hide-think-of-code-in-pegs = Задумай ряд из { $length } разных фишек. Цветов { $max }.
secrets-codes-with-repeats-in-pegs = ряд из { $length } фишек, цветов { $max }, с повторами
secrets-codes-in-pegs = ряд из { $length } разных фишек, цветов { $max }
enter-digits-in-pegs = Ряд из { $length } фишек
entry-empty-in-pegs = Сначала выбери цвета.
entry-length-in-pegs = Нужно фишек: { $needed }, а у тебя { $typed }.
entry-not-a-digit-in-pegs = «{ $character }» — не номер цвета.
secret-digit-above-in-pegs = У цветов номера от 1 до { $max }.
secret-repeats-in-pegs = Цвета в секрете не могут повторяться.
doubt-repeats-in-pegs = В { $guess } цвет повторяется, а в секрете нет.
score-in-pegs = Чёрных: { $bulls }, белых: { $cows }
bulls-in-pegs = Чёрные
cows-in-pegs = Белые
hide-bulls-button-in-pegs = Чёрных: { $bulls }
hide-cows-button-in-pegs = Белых: { $cows }
analyse-column-bulls-in-pegs = Чёрные: на своём месте
analyse-column-cows-in-pegs = Белые: не на своём месте
analyse-bulls-first-in-pegs = Прочитано так: сначала чёрные, потом белые.
analyse-cows-first-in-pegs = Прочитано так: сначала белые, потом чёрные.
example-bull-in-pegs = { $digit } стоит на своём месте: чёрная метка.
example-cow-in-pegs = { $digit } есть в секрете, но на другом месте: белая метка.
count-bulls-in-pegs = { $count ->
    [0] нет чёрных меток
    [one] { $number } чёрная метка
    [few] { $number } чёрные метки
    [many] { $number } чёрных меток
   *[other] { $number } чёрные метки
}
count-cows-in-pegs = { $count ->
    [0] нет белых меток
    [one] { $number } белая метка
    [few] { $number } белые метки
    [many] { $number } белых меток
   *[other] { $number } белые метки
}
tile-is-bull-in-pegs = { $digit } даёт чёрную метку
tiles-bulls-in-pegs = Здесь за { $digits } даётся чёрная метка
tiles-not-bulls-in-pegs = Здесь за { $digits } чёрной метки нет
tiles-cows-in-pegs = Здесь за { $digits } даётся белая метка
tiles-not-cows-in-pegs = Здесь за { $digits } белой метки нет
step-so-cows-in-pegs = Значит, { $digits } дают белые метки: они есть в коде, но не на этих местах.
step-repeats-cows-in-pegs = Каждая копия цвета не на своём месте даёт белую метку.
step-repeats-at-most-in-pegs = Цвет считается не больше раз, чем встречается в ходе.
form-length-in-pegs = Лунки
match-places-in-pegs = Лунки
analyse-conflict-help-in-pegs = Сверь их со своей игрой и проверь, могут ли в ней повторяться фишки.
analyse-nothing-certain-in-pegs = Пока ни об одной фишке нельзя сказать точно.
clues-too-many-right-in-pegs = Верных фишек выходит { $right }, а в ходе их всего { $length }.
repeat-scoring-in-pegs = Каждый повтор фишки считается отдельно.
tap-to-note-in-pegs = Вариантов: { $count }. Нажми на фишку в своём ходе, чтобы её пометить.
example-caveat-in-pegs = Ты узнаёшь, сколько их, но не какие это фишки.
rules-notes-in-pegs = Чтобы сделать пометку, нажми на уже сыгранную фишку. Одно нажатие зачёркивает её. Два значат, что она есть в коде, но на другом месте. Три — что она стоит именно здесь. Пунктирный кружок значит, что фишка, по-твоему, есть в коде, а это место для неё ещё не исключено.
rules-repeats-in-pegs = Если фишка в твоём ходе повторяется, каждый повтор считается отдельно.
hint-spelled-in-pegs = Прочитай фишки слева направо: это код { $code }.
best-means-different-in-pegs = «Лучший» — значит лучший из ходов без повтора фишек.
flaw-repeated-digit-in-pegs = В ходе { $guess } повторяется фишка, поэтому он не мог выиграть и проверил меньше фишек.
brilliant-why-in-pegs = Здесь повтор фишки лучше любого хода из разных фишек.
habit-reusing-out-digits-in-pegs = Ставить фишки, которых точно нет в коде
tile-place-taken-in-pegs = место фишки { $digit } занимает { $other }
count-right-in-pegs = { $count ->
    [0] нет верных фишек
    [one] { $number } верная фишка
    [few] { $number } верные фишки
    [many] { $number } верных фишек
   *[other] { $number } верные фишки
}
step-has-nothing-in-pegs = У { $guess } нет верных фишек.
step-repeats-in-pegs = Фишка считается каждый раз, когда встречается в ходе.
step-code-has-only-in-pegs = Фишек в коде только { $number }.
step-code-needs-in-pegs = Фишек в коде должно быть { $number }.
step-place-needs-one-in-pegs = На { $place } месте должна стоять какая-то фишка.
compare-shared-digits-in-pegs = В обоих есть { $digits }, а остальные фишки разные.
add-may-count-twice-in-pegs = Дважды могли посчитать только { $digits }, так что фишек как минимум { $number }.
add-many-may-count-twice-in-pegs = Если ничего не считать дважды, фишек как минимум { $number }.
add-room-in-pegs = Других фишек поместится только { $number }.
add-more-in-pegs = Коду нужно больше фишек: ещё { $number }.
add-overfull-in-pegs = Но фишек в коде только { $number }.
add-needs-in-pegs = Коду нужно больше фишек: ещё { $number }. { $count ->
    [0] Но не осталось ни одной.
    [one] Осталась только { $digits }.
    [few] Остались только { $digits }.
    [many] Остались только { $digits }.
   *[other] Остались только { $digits }.
}
step-too-few-in-pegs = { $count ->
    [0] Подходящих фишек не остаётся.
    [one] Остаётся только { $digits }: слишком мало.
    [few] Остаются только { $digits }: слишком мало.
    [many] Остаются только { $digits }: слишком мало.
   *[other] Остаются только { $digits }: слишком мало.
}
