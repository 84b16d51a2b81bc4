class-about = У всех, кто это отсканирует, будут одни и те же секреты.
class-game = Игра
class-rounds = Раунды
class-rounds-range = Раундов должно быть от 1 до { $max }.
class-rounds-capped = Есть только { $rounds ->
    [one] { $rounds } секрет
    [few] { $rounds } секрета
    [many] { $rounds } секретов
   *[other] { $rounds } секрета
}, а на каждый раунд нужен свой.
class-new-secrets = Новые секреты
class-full-screen = На весь экран
qr-code = QR-код ссылки
qr-too-long = Ссылка слишком длинная для QR-кода. Предел знаков: { $limit }.
hand-in-make = Создать ссылку
hand-in-nameless = Напиши своё имя, чтобы учитель знал, чья это работа.
hand-in-show = Покажи этот QR-код учителю или отправь ссылку.
hand-in-again = Заново (с отметкой «повтор»)
class-results = Итоги класса
results-paste = Вставь работы или весь чат
results-none = Работ пока нет. Открой ссылку каждого ученика или вставь ссылки сюда.
results-too-long = Это больше, чем { $limit } МБ. Вставь по частям.
results-no-reply = В этом тексте нет работ.
results-taken = Новых работ: { $added }. Уже учтено: { $known }.
results-turned-away = Не поместилось работ: { $replies }. Предел для класса: { $limit }.
results-for-a-friend = Пропущено ответов на вызов друга: { $replies }.
results-unread = Строка { $line }: { $why }
results-more-unread = Ещё не удалось прочитать ссылок: { $links }.
results-unreadable = Не удалось прочитать сохранённых работ: { $replies }.
results-not-kept = Эти результаты не сохраняются: хранилище отключено, заполнено или не загрузилось. Скачай CSV перед уходом.
results-class = Класс
results-class-name = { $game } · { $seed } · { $replies ->
    [one] { $replies } работа
    [few] { $replies } работы
    [many] { $replies } работ
   *[other] { $replies } работы
}
results-hide-names = Скрыть имена
results-pupil = Ученик { $number }
results-name = Имя
results-found = Угадано
results-guesses = Ходы
results-round-found = Раунд { $number }: угадано
results-round-guesses = Раунд { $number }: ходы
results-chart = За сколько ходов угадан секрет
results-average = В среднем по классу
results-perfect = Идеальная игра
results-perfect-estimate = Идеальная игра (примерно)
results-download = Скачать CSV
results-erase = Удалить этот класс
results-erase-question = Удалить работы этого класса из этого браузера?
results-erase-no = Оставить
