preset-match-about = Contra o computador
against-friend = Amigo
against-easy = Fácil
against-steady = Médio
against-expert = Craque
match-opponent = Oponente
matches-won = Vitórias
matches-drawn = Empates
matches-lost = Derrotas
game-match = Partida
match-you = Você
match-computer = Computador
match-places = Dígitos
match-hints = Oferecer dicas
match-hide = Esconda uma senha para o computador descobrir.
match-hide-turn = { $player }, esconda sua senha.
match-code-is = Escolha { $secrets }.
match-code-label = Senha secreta
match-pick = Escolha por mim
match-you-begin = Você começa.
match-computer-begins = O computador começa.
match-turn = { $player }, seu palpite.
match-guessed = { $player } tentou { $guess }: { $answer }
match-thinking = Pensando…
match-own-code = Sua senha: { $code }
match-last-chance = Este é seu último palpite. Se achar a senha agora, dá empate.
match-computer-last-chance = Você achou! O computador tem um último palpite para empatar.
match-wins = { $wins ->
    [0] { $wins } vitórias
    [one] { $wins } vitória
   *[other] { $wins } vitórias
}
match-winner = { $player } venceu!
match-computer-wins = O computador venceu.
match-draw = Deu empate.
match-your-code-was = Sua senha era { $code }
match-computer-code-was = A senha do computador era { $code }
match-code-was = { $player } escondeu { $code }
match-review = Rever: { $side }
match-score = { $first }: { $won } · { $second }: { $lost } · Empates: { $drawn }
match-strength = Nível
