share-found = { $guesses ->
    [one] { $game } : trouvé en { $guesses } essai
   *[other] { $game } : trouvé en { $guesses } essais
}
share-computer-found = { $guesses ->
    [one] { $game } : l’ordinateur a trouvé en { $guesses } essai
   *[other] { $game } : l’ordinateur a trouvé en { $guesses } essais
}
share-not-found = { $guesses ->
    [one] { $game } : pas trouvé en { $guesses } essai
   *[other] { $game } : pas trouvé en { $guesses } essais
}
invite = Trouveras-tu mon secret ?
invite-to-beat = { $guesses ->
    [one] J’ai trouvé ce secret en { $guesses } essai. Feras-tu aussi bien ?
   *[other] J’ai trouvé ce secret en { $guesses } essais. Feras-tu mieux ?
}
invite-to-daily = Trouveras-tu le { $daily } ?
invite-to-beat-daily = { $guesses ->
    [one] J’ai trouvé le { $daily } en { $guesses } essai. Feras-tu aussi bien ?
   *[other] J’ai trouvé le { $daily } en { $guesses } essais. Feras-tu mieux ?
}
challenge-secret-is = Choisis { $secrets }.
challenge-make = Créer le lien
challenge-own = Choisir mon secret
challenge-about = Le secret ne se voit pas dans le lien, mais un petit malin pourrait le retrouver.
invite-to-puzzle = Sauras-tu ouvrir ce cadenas ?
