<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tableside-replay">
    <comment>Tableside replay</comment>
    <comment xml:lang="de">Tableside-Aufzeichnung</comment>
    <comment xml:lang="es">Repetición de Tableside</comment>
    <comment xml:lang="fr">Partie Tableside enregistrée</comment>
    <comment xml:lang="zh_CN">Tableside 回放</comment>
    <icon name="tableside"/>
    <glob pattern="*.tableside"/>
  </mime-type>
</mime-info>
