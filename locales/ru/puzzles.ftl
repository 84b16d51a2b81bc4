puzzle-task = Ко всем условиям подходит один код. Какой?
puzzle-meter = { $length ->
    [one] { $length } цифра
    [few] { $length } разные цифры
    [many] { $length } разных цифр
   *[other] { $length } разные цифры
} от 0 до 9
puzzle-broke = Ответ на { $guess } — «{ $told }». Будь кодом { $answer }, вышло бы «{ $would }». Значит, это не он.
puzzle-answer = Ответ
puzzle-tap = Нажми на цифру, чтобы пометить её.
puzzle-level = Уровень
puzzle-level-number = Уровень { $level }
puzzle-level-shared = По ссылке
puzzle-example = Пример
