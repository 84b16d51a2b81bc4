repeat-scoring = Каждый повтор цифры считается отдельно.
tap-to-note = Вариантов: { $count }. Нажми на цифру в своём ходе, чтобы её пометить.
own-note = Твоя пометка для { $digit }: «{ $mark }». Пометки — это твои догадки, и они могут быть неверны.
example-title = Пример: пусть секрет — { $secret }
example-bull = { $digit } на своём месте: это бык.
example-cow = { $digit } есть в секрете, но на другом месте: это корова.
example-caveat = Ты узнаёшь, сколько их, но не какие это цифры.
notes = Твои пометки
notes-keys = Стрелки — выбор. Пробел — пометка.
notes-anywhere = Есть?
notes-place = { $place ->
    [1] 1-е
    [2] 2-е
    [3] 3-е
    [4] 4-е
    [5] 5-е
   *[other] 6-е
}
note-on-digit = Пометка для { $digit }: { $mark }
note-on-place = { $digit } на месте { $place }: { $mark }
note-open = без пометки
note-out = нет в коде
note-not-here = не здесь
note-in = есть в коде
note-elsewhere = есть, но не здесь
note-here = здесь
