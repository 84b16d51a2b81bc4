coach-needs-newer-browser = Este navegador es muy viejo para las ayudas, los repasos y los acertijos nuevos. Actualízalo o usa otro.
new-release = Hay una versión nueva. Al recargar, tu partida se conserva.
reload-page = Recargar
