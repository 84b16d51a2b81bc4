duel-player = Игрок { $seat }
duel-named-player = Игрок { $seat } ({ $name })
duel-name-label = Имя игрока { $seat } (по желанию)
duel-name-placeholder = Имя (по желанию)
duel-turn-to-hide = { $hider }, твоя очередь загадывать.
duel-choose-secret = Загадай число от { $min } до { $max }.
duel-look-away = { $guesser } не подглядывает
duel-secret-hidden = { $hider }, секрет спрятан.
duel-ask-budget = Сколько ходов ты дашь?
duel-budget-range = { $guesser } получит от 1 до { $max }
duel-budget-label = Число ходов
duel-start = Начать
duel-chance = За { $guesses ->
    [one] { $guesses } ход
    [few] { $guesses } хода
    [many] { $guesses } ходов
   *[other] { $guesses } хода
} идеальная игра даёт { $percent }% побед.
duel-slim-chance = За { $guesses ->
    [one] { $guesses } ход
    [few] { $guesses } хода
    [many] { $guesses } ходов
   *[other] { $guesses } хода
} идеальная игра даёт меньше 1% побед.
duel-about = Один загадывает число, другой угадывает. Потом вы меняетесь.
duel-hand-over = Передай: ходит { $guesser }
duel-remaining = { $guesser }, осталось ходов: { $guesses }
duel-less = Твоё число меньше загаданного.
duel-greater = Твоё число больше загаданного.
duel-found = Число угадано :-)
duel-out-of-guesses = Увы, ходы кончились :-(
duel-role-hides = загадывает
duel-role-guesses = угадывает
duel-points = { $points ->
    [one] { $points } очко
    [few] { $points } очка
    [many] { $points } очков
   *[other] { $points } очка
}
duel-round-winner = { $player } выигрывает раунд.
duel-score = Счёт: { $first } — { $first_points }, { $second } — { $second_points }.
duel-winner = { $player } побеждает со счётом { $most }:{ $least }.
duel-draw = Ничья, у каждого по { $points }.
duel-new-pair = Новые игроки
duel-new-pair-question = Стереть оба имени и счёт?
duel-keep-pair = Оставить
duel-replace-question = Дуэль ещё идёт. Новый секрет её закончит.
duel-replace = Начать новую дуэль
stats-duel-finds = Находки обоих игроков по числу ходов
