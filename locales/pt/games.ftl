games-daily = Uma senha por dia para todos
games-solo = Ache um número em dez palpites
games-bulls = Descubra a senha de 4 dígitos
games-duel = Esconda um número de um amigo
games-puzzles = Deduza a única senha que serve
games-analyse = Analisar um jogo
games-analyse-about = Cole pistas de qualquer jogo e veja o que serve
games-under-way = Em andamento: { $guesses ->
    [one] { $guesses } palpite
   *[other] { $guesses } palpites
} até agora
games-daily-open = { $streak ->
    [0] Ainda não jogou hoje
    [one] Ainda não jogou hoje · Sequência de { $streak } dia
   *[other] Ainda não jogou hoje · Sequência de { $streak } dias
}
games-daily-won = { $streak ->
    [0] Venceu hoje
    [one] Venceu hoje · Sequência de { $streak } dia
   *[other] Venceu hoje · Sequência de { $streak } dias
}
games-daily-lost = Já jogou hoje. Amanhã tem outra.
games-ways = Outros modos de jogar
games-you-hide = Você esconde
games-you-hide-about = O computador adivinha
games-adversary = Adversário
games-adversary-about = O segredo fica fugindo
games-strict = Rigoroso
games-strict-about = Só palpites que podem vencer
games-number = Número
games-code = Senha
games-with-number = { $way }: número
games-with-code = { $way }: senha
preset-mastermind = Como no tabuleiro
preset-thousand = 1 a 1.000
preset-lock = Cadeado de 3 dígitos
settings-own = Ou crie o seu
settings-secrets = Deixe os dois vazios para ter uma surpresa. Todos que digitarem o mesmo nome de sala recebem os mesmos segredos.
settings-play = Jogar
settings-system-keyboard = Usar o teclado do aparelho
rules-solo = Descubra o número secreto antes que seus palpites acabem. A cada palpite, você fica sabendo se ele foi baixo ou alto.
rules-number-picture = { $low } foi baixo e { $high } foi alto, então o segredo é um número de { $min } a { $max }.
rules-duel = Um jogador esconde um número e diz quantos palpites o outro terá. Se o outro descobrir, vence a rodada. Se não, vence quem escondeu. Depois vocês trocam.
rules-bulls = O segredo é uma senha de dígitos diferentes, que pode começar com 0. A cada palpite, você fica sabendo quantas moscas (dígitos na casa certa, bem “na mosca”) e quantos tiros (dígitos da senha em outra casa) ele tem.
rules-notes = Para anotar, toque em um dígito que você já jogou. Um toque risca o dígito. Dois dizem que ele está na senha, mas em outra casa. Três dizem que a casa dele é essa mesmo. Um círculo tracejado é um dígito que você acha que está dentro, em uma casa que você ainda não descartou.
rules-repeats = Se o seu palpite repete um dígito, cada repetição conta separadamente. Nos jogos em que o segredo também pode repetir dígitos, cada dígito dele conta só uma vez.
rules-daily = Uma senha por dia, igual para todos, em oito palpites. Só o seu primeiro jogo vale. Vença no próprio dia para manter a sequência.
rules-you-hide = Pense em um segredo e responda aos palpites do computador. Se você se enganar, toque na resposta para mudá-la.
rules-adversary = O computador não escolhe um segredo. Ele dá a resposta que deixa mais segredos possíveis, mas nunca mente.
rules-always-title = Em todos os jogos
rules-always = Um erro de digitação que nem chega a ser um palpite não custa nada. Todo palpite de verdade conta, mesmo que não possa vencer; só o modo rigoroso recusa esses. Suas rodadas ficam neste navegador.
rules-match = Cada lado esconde uma senha, e vocês se revezam nos palpites. Vence quem precisar de menos palpites. Os dois jogam o mesmo número de vezes, então pode dar empate.
