stats-empty = Раундов пока нет. Доиграй один, и он появится здесь.
stats-unreadable = Не удалось прочитать { $rounds ->
    [one] { $rounds } сохранённый раунд
    [few] { $rounds } сохранённых раунда
    [many] { $rounds } сохранённых раундов
   *[other] { $rounds } сохранённых раунда
}: данные повреждены или записаны более новой версией. Ничего не стёрто.
stats-no-storage = Хранилище браузера отключено или заполнено. Ничего не изменилось.
stats-played = Сыграно
stats-won = Побед
stats-computer-found = Угадал компьютер
stats-streak = Серия
stats-best-streak = Лучшая серия
stats-average = В среднем
stats-perfect = Идеальная игра
stats-you = Ты
stats-rounds = Раунды
stats-skill = Мастерство
stats-from = Начало
stats-date = { $day }
stats-wins = Твои победы по числу ходов
stats-computer-finds = Победы компьютера по числу ходов
stats-skill-over-time = Как менялось мастерство
stats-set-aside = В средних и на графиках { $rounds ->
    [one] не учтён { $rounds } раунд
    [few] не учтены { $rounds } раунда
    [many] не учтены { $rounds } раундов
   *[other] не учтены { $rounds } раунда
} с советом или заданным секретом.
stats-estimated = Некоторые оценки тренера здесь примерные.
stats-past-rounds = Прошлые раунды
stats-more = Показать ещё
back-to-statistics = Назад к статистике
past-won = { $game }: победа за { $guesses ->
    [one] { $guesses } ход
    [few] { $guesses } хода
    [many] { $guesses } ходов
   *[other] { $guesses } хода
}
past-skill = мастерство { $skill }
past-skill-estimate = мастерство около { $skill }
stats-keeping = Твоя история хранится только в этом браузере, а Safari удаляет данные сайта, если не заходить неделю. «Экспорт» сохранит копию.
stats-working = Подожди…
export = Экспорт
import = Импорт
erase = Удалить
exported = Сохранено в { $files ->
    [one] { $files } файл
    [few] { $files } файла
    [many] { $files } файлов
   *[other] { $files } файла
}.
exported-in-part = В файле нет последних результатов: их пока не удалось сохранить.
imported = { $rounds ->
    [one] Добавлен { $rounds } раунд
    [few] Добавлено { $rounds } раунда
    [many] Добавлено { $rounds } раундов
   *[other] Добавлено { $rounds } раунда
}; уже было: { $known }.
import-unreadable = Не удалось открыть файл. Ничего не добавлено.
import-refused = { $why } Ничего не добавлено.
file-too-large = Файл больше, чем { $megabytes } МБ.
file-not-json = Это не файл JSON: он обрывается в строке { $line }, столбце { $column }.
file-not-a-history = Этот файл — не история, сохранённая из Hunch.
file-newer = Файл создан в более новой версии Hunch.
file-bad-round = В раунде { $number } этого файла поле «{ $field }» пропущено или неверно.
file-bad-item = Запись { $number } в файле повреждена.
erase-question = Удалить из этого браузера все раунды, коды дня, задачи, матчи и итоги классов? Обучение снова начнётся с шага 1. Вернуть их будет нельзя.
erase-yes = Удалить всё
erase-no = Оставить
erased = История удалена.
stats-class-results = Итоги класса · ответов: { $replies }
trend-better = У тебя получается всё лучше
trend-level = Ты держишь свой уровень
trend-worse = За последние победы звёзд меньше
trend-stars = Звёзды за победу
trend-ruled-out = Ходы, которые уже не подходили
trend-ruled-out-share = Ответы заранее исключали { $percent } % твоих ходов.
trend-percent = { $percent } %
