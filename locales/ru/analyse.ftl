analyse-title = Анализ
analyse = Разобрать
analyse-clues = Или вставь игру либо задачу про замок
analyse-digits = Цифры
analyse-digits-span = от { $min } до { $max }
analyse-repeats = Цифры могут повторяться
analyse-remove = Убрать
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

analyse-wait-rows = { $count ->
    [one] Нужна твоя помощь: { $count } строка.
    [few] Нужна твоя помощь: { $count } строки.
    [many] Нужна твоя помощь: { $count } строк.
   *[other] Нужна твоя помощь: { $count } строки.
}
analyse-first-number = Первое число
analyse-second-number = Второе число
analyse-column-bulls = Быки: на месте
analyse-column-cows = Коровы: не на месте
analyse-column-right = Все верные, на любом месте
analyse-bulls-first = Прочитано: быки, потом коровы.
analyse-cows-first = Прочитано: коровы, потом быки.
analyse-swap = Поменять
analyse-wait-colours = Это цвета твоей игры?
analyse-colours = Цвета в игре, не больше { $limit }
analyse-colours-repeat = Цвета могут повторяться
analyse-too-few = Их не хватит на все места ({ $length }). Выбери больше или разреши повторы.
analyse-skipped = { $count ->
    [one] Пропущена { $count } строка без нового хода.
    [few] Пропущены { $count } строки без нового хода.
    [many] Пропущено { $count } строк без нового хода.
   *[other] Пропущено { $count } строки без нового хода.
}
analyse-done = Готово
analyse-no-code = Ни один код не подходит. Ищем причину…
analyse-start = Введи ход из своей игры.
analyse-then-answer = Потом нажми, какой был ответ.
analyse-enter = Ввод
analyse-what-answer = Какой был ответ на { $guess }?
analyse-what-guess = Какой ход был в строке { $row }?
analyse-next = Теперь попробуй { $guess }.
analyse-tap-row = Нажми на строку, чтобы изменить или убрать её.
analyse-change-row = Изменить строку { $row }
analyse-row-waits = нужна твоя помощь
analyse-change-guess = Изменить ход
analyse-keep = Оставить
analyse-clear = Новая игра
analyse-pasted = Вставленный текст
analyse-undo = Отменить
analyse-question = Что здесь что?
analyse-once = Скажи один раз, и я прочту все строки.
analyse-label = «{ $label }» означает
analyse-third-number = Третье число
analyse-column-nothing = Ничего из этого: не считать
analyse-row-by-row = Ответить по строкам
analyse-add-colour = Добавить цвет { $colour }
analyse-stranger = «{ $name }» — не цифра.
analyse-stranger-in-pegs = «{ $name }» — такого цвета в игре нет.
analyse-other-pieces = Цифры и цвета не бывают на одной доске. Сначала нажми «Новая игра».
analyse-it-is = Это { $guess }.
analyse-another-colour = другой: { $letter }
analyse-in-colours = Цвета
