left-numbers = { $count ->
    [one] { $count } число
    [few] { $count } числа
    [many] { $count } чисел
   *[other] { $count } числа
}
left-codes = { $count ->
    [one] { $count } код
    [few] { $count } кода
    [many] { $count } кодов
   *[other] { $count } кода
}
asks-digits = проверяет { $digits }
asks-places = { $count ->
    [one] ищет место для { $placed }
    [few] ищет места для { $placed }
    [many] ищет места для { $placed }
   *[other] ищет места для { $placed }
}
asks-both = проверяет { $digits }, а ещё ищет, куда поставить { $placed }
asks-apart = помогает различить возможные коды
verdict-brilliant = Блестящий
verdict-best = Лучший
verdict-good = Хороший
verdict-fair = Средний
verdict-weak = Слабый
verdict-wasted = Впустую
flaw-missed-the-only = К ответам подходил только вариант { $best }.
flaw-number-told-nothing = Число { $guess } уже было исключено, поэтому ход не дал ничего нового.
flaw-told-nothing = Ответ на { $guess } был ясен заранее, поэтому ход не дал ничего нового.
flaw-off-centre = В худшем случае ход { $guess } оставляет { $worst }. А середина, { $best }, — только { $fewer }.
flaw-known-out = Ход { $guess } потратил место на цифру { $digit }, хотя прошлые ответы вместе её исключают.
flaw-repeated-digit = В ходе { $guess } повторяется цифра, поэтому он не мог выиграть и проверил меньше цифр.
flaw-ruled-out = Ход { $guess } не мог выиграть: он не подходит к ответу на { $earlier }. А ход { $best } мог.
flaw-left-more = В худшем случае ход { $guess } оставляет { $worst }. А ход { $best } — только { $fewer }.
flaw-fewer-answers = Разных ответов на ход { $guess } могло быть { $answers }, а на ход { $best } — { $more }. Чем больше ответов, тем быстрее сужается поиск.
flaw-could-not-win = Ход { $guess } не мог выиграть. Ход { $best } даёт узнать столько же, и он мог выиграть.
flaw-harder-rest = С ходом { $best } код в среднем находится быстрее.
flaw-chance = Из-за этого шанс успеть выиграть стал меньше.
flaw-lucky = Ход выиграл, но тут повезло.
brilliant-why = Здесь повтор цифры лучше любого хода из разных цифр.
opening-flawless = Безупречно: тренер не нашёл ходов лучше.
opening-flawless-estimate = Безупречно, насколько может судить тренер.
opening-sound-so-far = Ошибок не было, но раунд не доигран.
opening-turning = Важнее всего был ход { $number }: перед ним ответы оставляли { $left }.
opening-turning-known = Важнее всего был ход { $number }: из ответов до него следовало, что { $facts }.
opening-turning-only = Важнее всего был ход { $number }: ответы до него оставляли только { $best }, а сыграно было { $guess }.
opening-better = Ход { $best } был лучше, чем { $guess }: он { $asks }. В худшем случае он оставляет { $fewer }, а не { $worst }.
habit-not-halving = Ходить далеко от середины оставшихся чисел
habit-forgetting-the-range = Называть числа, которые уже исключены
habit-reusing-out-digits = Ставить цифры, которых точно нет в коде
habit-overlooking-clues = Называть коды, которые не подходят к прошлым ответам
habit-asking-too-little = Называть коды, которые мало что проясняют
flaw-repeat = { $guess } — повтор хода { $number }, поэтому ничего нового.
