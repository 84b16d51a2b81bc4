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
verdict-long-shot = Наудачу
verdict-fair = Средний
verdict-weak = Слабый
verdict-wasted = Впустую
flaw-missed-the-only = К ответам подходил только вариант { $best }.
flaw-number-told-nothing = Число { $guess } уже было исключено, поэтому ход не дал ничего нового.
flaw-told-nothing = Ответ на { $guess } можно было вывести заранее, поэтому он не дал ничего нового.
flaw-known-out = Прошлые ответы показали, что { $digit } не входит в код, но в ходе { $guess } есть { $digit }.
flaw-repeated-digit = В ходе { $guess } повторяется цифра, поэтому он не мог выиграть и проверил меньше цифр.
flaw-ruled-out = Ход { $guess } не мог выиграть: он не подходит к ответу на { $earlier }. А ход { $best } мог.
flaw-chance = Ходов оставалось мало, и ход { $guess } был рискованным.
flaw-lucky = Ход выиграл, но тут повезло.
brilliant-why = Здесь повтор цифры лучше любого хода из разных цифр.
tip = На заметку. { $tip }
taught-opening = Ход { $guess } проверяет только новое, и это разумное начало.
taught-fitting = Ход { $guess } подходил ко всем ответам, так что его стоило попробовать.
better-middle = Ход { $guess } мог оставить { $worst }. Середина, { $best }, оставляет самое большее { $fewer }.
better-fewer = Ход { $guess } мог оставить { $worst }. Ход { $best } оставляет самое большее { $fewer }.
better-can-win = Ход { $best } мог выиграть сразу.
better-sooner = С ходом { $best } код в среднем находится быстрее.
opening-flawless = Безупречно: тренер не нашёл ходов лучше.
opening-flawless-estimate = Безупречно, насколько может судить тренер.
opening-sound-so-far = Ошибок не было, но раунд не доигран.
opening-turning = Важнее всего был ход { $number }.
opening-tip = У тренера есть идея для хода { $number }.
opening-luck = Когда ходов так мало, всё решает удача.
habit-not-halving = Ходить далеко от середины оставшихся чисел
habit-forgetting-the-range = Называть числа, которые уже исключены
habit-reusing-out-digits = Ставить цифры, которых точно нет в коде
habit-overlooking-clues = Называть коды, которые не подходят к прошлым ответам
habit-asking-too-little = Называть коды, которые мало что проясняют
flaw-repeat = { $guess } — повтор хода { $number }, поэтому ничего нового.
