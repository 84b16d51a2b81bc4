stats-bring = Schon woanders gespielt? Drück dort auf Export und hier auf Import.
home-bring = Im Browser gespielt? Importiere deine Spiele
stats-may-go = Dieser Browser hat nicht zugesagt, deinen Verlauf zu behalten. Eine Kopie in einer Datei ist sicher.
