coach-needs-newer-browser = Este navegador es muy viejo para las ayudas, los repasos y los acertijos nuevos. Actualízalo o usa otro.
new-release = Hay una versión nueva de Hunch. Recarga la página para seguir. Tu partida se conserva.
reload-page = Recargar
