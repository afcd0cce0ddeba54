<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ravelin-level">
    <comment>Ravelin level</comment>
    <comment xml:lang="de">Ravelin-Level</comment>
    <comment xml:lang="es">Nivel de Ravelin</comment>
    <comment xml:lang="fr">Niveau de Ravelin</comment>
    <comment xml:lang="pt_BR">Fase do Ravelin</comment>
    <comment xml:lang="ru">Уровень Ravelin</comment>
    <comment xml:lang="zh_CN">Ravelin 关卡</comment>
    <sub-class-of type="application/json"/>
    <icon name="ravelin"/>
    <glob pattern="*.ravelin"/>
  </mime-type>
  <mime-type type="application/x-ravelin-save">
    <comment>Ravelin saved game</comment>
    <comment xml:lang="de">Ravelin-Spielstand</comment>
    <comment xml:lang="es">Partida guardada de Ravelin</comment>
    <comment xml:lang="fr">Sauvegarde de Ravelin</comment>
    <comment xml:lang="pt_BR">Jogo salvo do Ravelin</comment>
    <comment xml:lang="ru">Сохранение Ravelin</comment>
    <comment xml:lang="zh_CN">Ravelin 存档</comment>
    <icon name="ravelin"/>
    <glob pattern="*.rvsave"/>
  </mime-type>
  <mime-type type="application/x-ravelin-replay">
    <comment>Ravelin replay</comment>
    <comment xml:lang="de">Ravelin-Aufzeichnung</comment>
    <comment xml:lang="es">Repetición de Ravelin</comment>
    <comment xml:lang="fr">Rediffusion de Ravelin</comment>
    <comment xml:lang="pt_BR">Replay do Ravelin</comment>
    <comment xml:lang="ru">Повтор Ravelin</comment>
    <comment xml:lang="zh_CN">Ravelin 回放</comment>
    <icon name="ravelin"/>
    <glob pattern="*.rvreplay"/>
  </mime-type>
</mime-info>
