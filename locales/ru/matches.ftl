preset-match-about = Против компьютера
against-friend = Друг
against-easy = Новичок
against-steady = Знаток
against-expert = Мастер
match-opponent = Соперник
matches-won = Побед
matches-drawn = Ничьих
matches-lost = Поражений
game-match = Матч
match-you = Ты
match-computer = Компьютер
match-places = Цифры
match-hints = Давать советы
match-hide = Загадай код компьютеру.
match-hide-turn = { $player }, загадай свой код.
match-code-is = Выбери { $secrets }.
match-code-label = Секретный код
match-pick = Выбери за меня
match-you-begin = Ты начинаешь.
match-computer-begins = Начинает компьютер.
match-turn = { $player }, твой ход.
match-guessed = { $player }, ход { $guess }: { $answer }
match-thinking = Думаю…
match-own-code = Твой код: { $code }
match-last-chance = Это твой последний ход. Найдёшь код — будет ничья.
match-computer-last-chance = Код найден! У компьютера есть последний ход, чтобы свести игру вничью.
match-wins = { $wins ->
    [one] { $wins } победа
    [few] { $wins } победы
    [many] { $wins } побед
   *[other] { $wins } победы
}
match-winner = Побеждает { $player }!
match-computer-wins = Побеждает компьютер.
match-draw = Ничья.
match-your-code-was = Твой код: { $code }
match-computer-code-was = Код компьютера: { $code }
match-code-was = { $player }: загадан код { $code }
match-review = Разбор: { $side }
match-score = { $first }: { $won } · { $second }: { $lost } · Ничьих: { $drawn }
match-strength = Сила
