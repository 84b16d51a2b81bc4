analyse-title = Анализ
analyse = Разобрать
analyse-clues = Вставь ходы и ответы на них
analyse-notations = Например, 1234 1A2B, или 1234: 1 бык, 2 коровы, или 1234=1,2.
analyse-digits = Цифры
analyse-digits-span = от { $min } до { $max }
analyse-repeats = Цифры могут повторяться
analyse-add-title = Или добавь строку
analyse-add = Добавить
analyse-remove = Убрать { $guess }
analyse-read-as = Как прочитаны условия
analyse-stray = В условиях есть { $digit }, но выбраны цифры от { $min } до { $max }. Эта цифра считается неверной.
analyse-fitting = Подходит { $count ->
    [one] { $count } код
    [few] { $count } кода
    [many] { $count } кодов
   *[other] { $count } кода
}.
analyse-codes = Подходящие коды
analyse-more-codes = и ещё { $count }
analyse-conflict = Ни один код не подходит. Всё это сразу не может быть верно: { $turns }.
analyse-impossible = Ни один код не подходит. Такого не может быть: { $turn }.
analyse-conflict-help = Сверь их со своей игрой и проверь, могут ли в ней повторяться цифры.
analyse-reasoning = Рассуждение
analyse-nothing-certain = Пока ни об одной цифре нельзя сказать точно.
analyse-guess = Ход

analyse-no-guess = Сначала введи ход.
analyse-not-digits = Здесь ход состоит только из цифр.
analyse-not-letters = Напиши от трёх до шести букв, столько же, сколько в других ходах.
analyse-wait-rows = { $count ->
    [one] Нужна твоя помощь: { $count } строка.
    [few] Нужна твоя помощь: { $count } строки.
    [many] Нужна твоя помощь: { $count } строк.
   *[other] Нужна твоя помощь: { $count } строки.
}
analyse-wait-columns = Что означают два числа?
analyse-first-number = Первое число
analyse-second-number = Второе число
analyse-column-bulls = Быки: на месте
analyse-column-cows = Коровы: не на месте
analyse-column-right = Все верные, на любом месте
analyse-bulls-first = Прочитано: быки, потом коровы.
analyse-cows-first = Прочитано: коровы, потом быки.
analyse-swap = Поменять
analyse-wait-colours = Сколько цветов в игре?
analyse-colours = Цветов в игре
analyse-letters = Цвет каждой буквы
analyse-colours-repeat = Цвета могут повторяться
analyse-too-many-colours = В этих ходах больше { $limit } цветов. Исправь или убери строку.
analyse-too-few = Их не хватит на все места ({ $length }). Выбери больше или разреши повторы.
analyse-skipped = { $count ->
    [one] Пропущена { $count } строка без нового хода.
    [few] Пропущены { $count } строки без нового хода.
    [many] Пропущено { $count } строк без нового хода.
   *[other] Пропущено { $count } строки без нового хода.
}
analyse-correct = Исправить
analyse-done = Готово
analyse-row-guess = Ход { $row }
analyse-row-bulls = Быки для { $guess }
analyse-row-cows = Коровы для { $guess }
analyse-no-code = Ни один код не подходит. Ищем причину…
