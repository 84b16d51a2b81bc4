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
