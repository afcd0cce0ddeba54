<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>data</name>
    <message>
        <source>Cinder Keep</source>
        <translation>Fuerte Ceniza</translation>
    </message>
    <message>
        <source>Two castles in a ring of fire. Build, send troops, and bring the other one down.</source>
        <translation>Dos castillos en un anillo de fuego. Construye, envía tropas y derriba el del rival.</translation>
    </message>
    <message>
        <source>Frosthollow</source>
        <translation>Valdescarcha</translation>
    </message>
    <message>
        <source>Long Meadow</source>
        <translation>Prado Largo</translation>
    </message>
    <message>
        <source>Mill Road</source>
        <translation>Camino del Molino</translation>
    </message>
    <message>
        <source>Machines are on the road to the old mill. Hold the keep through forty waves.</source>
        <translation>Las máquinas avanzan hacia el viejo molino. Defiende el fuerte durante cuarenta oleadas.</translation>
    </message>
    <message>
        <source>Serpent Dunes</source>
        <translation>Dunas de la Sierpe</translation>
    </message>
    <message>
        <source>Slicers race along a road that loops over itself. Tanks neither upgrade nor sell.</source>
        <translation>Los cortadores corren por un camino que se cruza a sí mismo. Los tanques no se mejoran ni se venden.</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Tanque</translation>
    </message>
    <message>
        <source>One shot a second at short range.</source>
        <translation>Un disparo por segundo, de cerca.</translation>
    </message>
    <message>
        <source>Super tank</source>
        <translation>Supertanque</translation>
    </message>
    <message>
        <source>Twice as fast, three times as hard, and further.</source>
        <translation>Doble cadencia, triple daño y más alcance.</translation>
    </message>
    <message>
        <source>Slicer</source>
        <translation>Cortador</translation>
    </message>
    <message>
        <source>Small and quick.</source>
        <translation>Pequeño y veloz.</translation>
    </message>
    <message>
        <source>Superslicer</source>
        <translation>Supercortador</translation>
    </message>
    <message>
        <source>Splits into two slicers.</source>
        <translation>Se divide en dos cortadores.</translation>
    </message>
    <message>
        <source>Megaslicer</source>
        <translation>Megacortador</translation>
    </message>
    <message>
        <source>Splits into two superslicers.</source>
        <translation>Se divide en dos supercortadores.</translation>
    </message>
    <message>
        <source>Apexslicer</source>
        <translation>Ultracortador</translation>
    </message>
    <message>
        <source>Slow and tough. Splits into four megaslicers.</source>
        <translation>Lento y duro. Se divide en cuatro megacortadores.</translation>
    </message>
    <message>
        <source>Airstrike</source>
        <translation>Bombardeo</translation>
    </message>
    <message>
        <source>A plane crosses the map through the cell, by turns across and down, and drops bombs.</source>
        <translation>Un avión cruza el mapa por la casilla, alternando horizontal y vertical, y suelta bombas.</translation>
    </message>
    <message>
        <source>Rapid fire</source>
        <translation>Ráfaga</translation>
    </message>
    <message>
        <source>Fast, weak and cheap. Hits walkers and flyers.</source>
        <translation>Rápida, débil y barata. Ataca a caminantes y voladores.</translation>
    </message>
    <message>
        <source>Hailstorm</source>
        <translation>Granizada</translation>
    </message>
    <message>
        <source>Fires on three enemies at once.</source>
        <translation>Dispara a tres enemigos a la vez.</translation>
    </message>
    <message>
        <source>Shredder</source>
        <translation>Trituradora</translation>
    </message>
    <message>
        <source>Tears armour: its target takes more damage from everything.</source>
        <translation>Rompe el blindaje: su objetivo recibe más daño de todo.</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>Cañón</translation>
    </message>
    <message>
        <source>Damages everything near the hit. Cannot hit flyers.</source>
        <translation>Daña todo cerca del impacto. No ataca a voladores.</translation>
    </message>
    <message>
        <source>Mortar</source>
        <translation>Mortero</translation>
    </message>
    <message>
        <source>Slow, far-reaching shells with a huge blast.</source>
        <translation>Proyectiles lentos, de gran alcance y enorme explosión.</translation>
    </message>
    <message>
        <source>Firebomb</source>
        <translation>Incendiaria</translation>
    </message>
    <message>
        <source>Leaves the ground burning.</source>
        <translation>Deja el suelo en llamas.</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Escarcha</translation>
    </message>
    <message>
        <source>Slows everything in its radius.</source>
        <translation>Ralentiza todo en su radio.</translation>
    </message>
    <message>
        <source>Deep freeze</source>
        <translation>Glaciación</translation>
    </message>
    <message>
        <source>Every few seconds, freezes everything near it almost solid.</source>
        <translation>Cada pocos segundos, congela casi del todo lo que tiene cerca.</translation>
    </message>
    <message>
        <source>Brittle frost</source>
        <translation>Frío cortante</translation>
    </message>
    <message>
        <source>What it slows also takes more damage.</source>
        <translation>Lo que ralentiza recibe más daño.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Rayo</translation>
    </message>
    <message>
        <source>Strikes one enemy and jumps to two more.</source>
        <translation>Alcanza a un enemigo y salta a otros dos.</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Tormenta</translation>
    </message>
    <message>
        <source>Jumps on through a whole crowd.</source>
        <translation>Salta por toda una multitud.</translation>
    </message>
    <message>
        <source>Overload</source>
        <translation>Sobrecarga</translation>
    </message>
    <message>
        <source>A massive bolt that stuns, and shatters shields.</source>
        <translation>Un rayo enorme que aturde y destroza escudos.</translation>
    </message>
    <message>
        <source>High calibre</source>
        <translation>Gran calibre</translation>
    </message>
    <message>
        <source>Very slow, massive damage. The tank killer.</source>
        <translation>Muy lenta, daño enorme. El terror de los tanques.</translation>
    </message>
    <message>
        <source>Railgun</source>
        <translation>Cañón de riel</translation>
    </message>
    <message>
        <source>Hits at once, from across the map.</source>
        <translation>Impacta al instante, de punta a punta del mapa.</translation>
    </message>
    <message>
        <source>Demolisher</source>
        <translation>Demoledora</translation>
    </message>
    <message>
        <source>Its shells wreck everything around the target.</source>
        <translation>Sus proyectiles arrasan todo en torno al objetivo.</translation>
    </message>
    <message>
        <source>Acid</source>
        <translation>Ácido</translation>
    </message>
    <message>
        <source>Lobs a pool that eats at every walker inside it.</source>
        <translation>Crea un charco que corroe a los caminantes que lo pisan.</translation>
    </message>
    <message>
        <source>Tar</source>
        <translation>Brea</translation>
    </message>
    <message>
        <source>Wide, lasting pools that also bog walkers down.</source>
        <translation>Charcos amplios y duraderos que además frenan a los caminantes.</translation>
    </message>
    <message>
        <source>Miasma</source>
        <translation>Miasma</translation>
    </message>
    <message>
        <source>A cloud around the tower that eats at everything, flyers too.</source>
        <translation>Una nube en torno a la torre que lo corroe todo, hasta voladores.</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Tesoro</translation>
    </message>
    <message>
        <source>Earns while a wave runs, and pays after each wave.</source>
        <translation>Genera dinero durante cada oleada y paga al final.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banco</translation>
    </message>
    <message>
        <source>Pays interest on your savings after each wave.</source>
        <translation>Paga intereses por tus ahorros tras cada oleada.</translation>
    </message>
    <message>
        <source>Salvage yard</source>
        <translation>Chatarrería</translation>
    </message>
    <message>
        <source>Kills near it pay double.</source>
        <translation>Las bajas cercanas valen doble.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Enfermería</translation>
    </message>
    <message>
        <source>Gives lives after each wave, with no ceiling.</source>
        <translation>Da vidas tras cada oleada, sin límite.</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>Hospital</translation>
    </message>
    <message>
        <source>Gives far more lives after each wave.</source>
        <translation>Da muchas más vidas tras cada oleada.</translation>
    </message>
    <message>
        <source>War banner</source>
        <translation>Estandarte</translation>
    </message>
    <message>
        <source>Towers near it deal more damage.</source>
        <translation>Las torres cercanas hacen más daño.</translation>
    </message>
    <message>
        <source>Flak</source>
        <translation>Antiaérea</translation>
    </message>
    <message>
        <source>The answer to flyers. Cannot hit walkers.</source>
        <translation>Ideal contra voladores. No ataca a caminantes.</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Misiles</translation>
    </message>
    <message>
        <source>Two long-range missiles that also hit walkers.</source>
        <translation>Dos misiles de gran alcance, también contra caminantes.</translation>
    </message>
    <message>
        <source>Net launcher</source>
        <translation>Lanzarredes</translation>
    </message>
    <message>
        <source>Tangles whole flights and drags them to a crawl.</source>
        <translation>Enreda bandadas enteras y casi las detiene.</translation>
    </message>
    <message>
        <source>Barricade</source>
        <translation>Barricada</translation>
    </message>
    <message>
        <source>A cheap block for mazes. A tower can be built over it.</source>
        <translation>Un bloque barato para laberintos. Admite una torre encima.</translation>
    </message>
    <message>
        <source>Razor wire</source>
        <translation>Alambrada</translation>
    </message>
    <message>
        <source>Snags the walkers that brush past.</source>
        <translation>Engancha a los caminantes que la rozan.</translation>
    </message>
    <message>
        <source>Brazier</source>
        <translation>Brasero</translation>
    </message>
    <message>
        <source>Scorches the walkers around it.</source>
        <translation>Abrasa a los caminantes cercanos.</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Caminante</translation>
    </message>
    <message>
        <source>The plain one.</source>
        <translation>El de siempre.</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>Dardo</translation>
    </message>
    <message>
        <source>Quick and frail.</source>
        <translation>Veloz y frágil.</translation>
    </message>
    <message>
        <source>Armoured</source>
        <translation>Blindado</translation>
    </message>
    <message>
        <source>Slow and strong.</source>
        <translation>Lento y fuerte.</translation>
    </message>
    <message>
        <source>The boss. Bring high calibre.</source>
        <translation>El jefe. Usa gran calibre.</translation>
    </message>
    <message>
        <source>Splits into four megaslicers.</source>
        <translation>Se divide en cuatro megacortadores.</translation>
    </message>
    <message>
        <source>Flyer</source>
        <translation>Volador</translation>
    </message>
    <message>
        <source>Flies straight over any maze.</source>
        <translation>Sobrevuela cualquier laberinto.</translation>
    </message>
    <message>
        <source>Shielded</source>
        <translation>Escudero</translation>
    </message>
    <message>
        <source>Its shield grows back when it is left alone.</source>
        <translation>Su escudo se regenera si lo dejan en paz.</translation>
    </message>
    <message>
        <source>Mender</source>
        <translation>Reparador</translation>
    </message>
    <message>
        <source>Heals the others around it.</source>
        <translation>Cura a los que lo rodean.</translation>
    </message>
    <message>
        <source>Carrier</source>
        <translation>Carguero</translation>
    </message>
    <message>
        <source>A boss that drops walkers as it goes.</source>
        <translation>Un jefe que suelta caminantes a su paso.</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>Burns walkers for a while. They go round it if they can.</source>
        <translation>Quema a los caminantes un rato. La rodean si pueden.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Slows walkers for a while. They go round it if they can.</source>
        <translation>Ralentiza a los caminantes un rato. La rodean si pueden.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roca</translation>
    </message>
    <message>
        <source>Blocks one cell for a while, if there is another way.</source>
        <translation>Bloquea una casilla un rato, si hay otro camino.</translation>
    </message>
    <message>
        <source>Ashfall</source>
        <translation>Lluvia de Ceniza</translation>
    </message>
    <message>
        <source>The town is already burning, and has few lives left. Health towers are cheap: mend it between the waves.</source>
        <translation>El pueblo ya arde y le quedan pocas vidas. Las enfermerías son baratas: recupéralo entre oleadas.</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Avalancha</translation>
    </message>
    <message>
        <source>There is no rest between waves. They pour down the mountain, and you build as they come.</source>
        <translation>No hay respiro entre oleadas. Bajan en tromba por la montaña y tú construyes sobre la marcha.</translation>
    </message>
    <message>
        <source>Boomtown</source>
        <translation>Villa Bonanza</translation>
    </message>
    <message>
        <source>The waves pay nothing here, but money towers are cheap. Invest early, and guard what you earn.</source>
        <translation>Aquí las oleadas no pagan, pero las torres Tesoro son baratas. Invierte pronto y protege tus ganancias.</translation>
    </message>
    <message>
        <source>Caravan Road</source>
        <translation>Ruta de Caravanas</translation>
    </message>
    <message>
        <source>Carriers unload walkers all along the road. Stop them early, or fight their whole cargo.</source>
        <translation>Los cargueros sueltan caminantes por todo el camino. Detenlos pronto o lucha contra toda su carga.</translation>
    </message>
    <message>
        <source>Ember Bridge</source>
        <translation>Puente de Ascuas</translation>
    </message>
    <message>
        <source>Lava burns whatever wades through it. Wall off the bridges, and the short way becomes the deadly one.</source>
        <translation>La lava quema a quien la cruza. Cierra los puentes y el camino corto será el mortal.</translation>
    </message>
    <message>
        <source>They tunnel up in three places at once. Ring the town with walls, and remember that flyers cross them.</source>
        <translation>Emergen por tres sitios a la vez. Amuralla el pueblo y recuerda que los voladores pasan por encima.</translation>
    </message>
    <message>
        <source>Glacier Gates</source>
        <translation>Puertas del Glaciar</translation>
    </message>
    <message>
        <source>A siege in a blizzard, where the armies pass each other unseen. Only towers can stop the troops.</source>
        <translation>Un asedio en plena ventisca, donde los ejércitos se cruzan sin verse. Solo las torres detienen a las tropas.</translation>
    </message>
    <message>
        <source>Hazelwick</source>
        <translation>Avellaneda</translation>
    </message>
    <message>
        <source>Horde</source>
        <translation>Horda</translation>
    </message>
    <message>
        <source>More than ten thousand at once. Hold the three fords with blasts, pools and lightning.</source>
        <translation>Más de diez mil a la vez. Defiende los tres vados con explosiones, charcos y rayos.</translation>
    </message>
    <message>
        <source>Strikes one enemy and leaps on through the crowd.</source>
        <translation>Alcanza a un enemigo y salta entre la multitud.</translation>
    </message>
    <message>
        <source>Mite</source>
        <translation>Ácaro</translation>
    </message>
    <message>
        <source>Feeble alone. It is never alone.</source>
        <translation>Solo, es débil. Nunca está solo.</translation>
    </message>
    <message>
        <source>Gnat</source>
        <translation>Mosquito</translation>
    </message>
    <message>
        <source>Swarms over cannon fire and acid.</source>
        <translation>Su enjambre sobrevuela cañonazos y ácido.</translation>
    </message>
    <message>
        <source>Iron Parade</source>
        <translation>Desfile de Hierro</translation>
    </message>
    <message>
        <source>Tanks, carriers and apexslicers march down the spiral, one giant after another. Bring your biggest guns.</source>
        <translation>Tanques, cargueros y ultracortadores bajan por la espiral, un gigante tras otro. Saca la artillería pesada.</translation>
    </message>
    <message>
        <source>Kite Hill</source>
        <translation>Cerro del Halcón</translation>
    </message>
    <message>
        <source>Flyers ignore the winding road and cut straight over the hill. Put flak under their line.</source>
        <translation>Los voladores ignoran las curvas y cruzan el cerro en línea recta. Pon antiaéreas bajo su ruta.</translation>
    </message>
    <message>
        <source>Two gates and no road to keep them to. Wall the meadow into one maze for both, and mind the flyers.</source>
        <translation>Dos puertas y ningún camino que los guíe. Haz del prado un solo laberinto para ambas, y ojo con los voladores.</translation>
    </message>
    <message>
        <source>The Old Foundry</source>
        <translation>La Vieja Fundición</translation>
    </message>
    <message>
        <source>The furnaces jam rapid fire and lightning. Make do with shells, acid and frost.</source>
        <translation>Los hornos inutilizan Ráfaga y Rayo. Arréglatelas con cañones, ácido y escarcha.</translation>
    </message>
    <message>
        <source>The Pay Chest</source>
        <translation>El Cofre de la Paga</translation>
    </message>
    <message>
        <source>This purse is all you will get, but towers sell at full price. Each wave waits while you rebuild for it.</source>
        <translation>No tendrás más dinero que este, pero las torres se venden a su precio íntegro. Cada oleada espera a que reconstruyas.</translation>
    </message>
    <message>
        <source>The Rookery</source>
        <translation>Nido de Cuervos</translation>
    </message>
    <message>
        <source>An air raid on a mountain town. Flocks rise from every side, and a few heavy walkers punish those who only look up.</source>
        <translation>Ataque aéreo a un pueblo de montaña. Llegan bandadas de todos lados, y unos caminantes pesados castigan a quien solo mira al cielo.</translation>
    </message>
    <message>
        <source>Seven Pillars</source>
        <translation>Siete Pilares</translation>
    </message>
    <message>
        <source>Only seven places to build. Raise each tower to its last level, and choose its specialisation well.</source>
        <translation>Solo siete sitios donde construir. Sube cada torre al máximo y elige bien su especialización.</translation>
    </message>
    <message>
        <source>The Sheepfold</source>
        <translation>El Redil</translation>
    </message>
    <message>
        <source>There is no road here. Finish the old walls with cheap barricades, and make them walk the long way round.</source>
        <translation>Aquí no hay camino. Completa los viejos muros con barricadas baratas y oblígalos a dar un buen rodeo.</translation>
    </message>
    <message>
        <source>Skaters&apos; Eight</source>
        <translation>El Ocho de Hielo</translation>
    </message>
    <message>
        <source>They skate a figure of eight at great speed, and pass the crossing three times. Slow them there.</source>
        <translation>Patinan en ocho a toda velocidad y pasan tres veces por el cruce. Frénalos ahí.</translation>
    </message>
    <message>
        <source>The Ravelin</source>
        <translation>El Ravelin</translation>
    </message>
    <message>
        <source>The last stronghold. Everything they have comes through three gates, and the outwork is yours to finish.</source>
        <translation>El último bastión. Atacan con todo por tres puertas, y a ti te toca terminar las defensas exteriores.</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>Hielo Quebradizo</translation>
    </message>
    <message>
        <source>Twin Gates</source>
        <translation>Puertas Gemelas</translation>
    </message>
    <message>
        <source>Two gates take turns, and then open together. The pads between the roads reach both.</source>
        <translation>Dos puertas se turnan y luego se abren a la vez. Las bases entre los caminos cubren ambos.</translation>
    </message>
    <message>
        <source>Two Banks</source>
        <translation>Dos Orillas</translation>
    </message>
    <message>
        <source>Your first siege: one bridge, two castles. Gather troops at a rally point, then charge across together.</source>
        <translation>Tu primer asedio: un puente, dos castillos. Junta tropas en un punto de reunión y lánzalas a la carga.</translation>
    </message>
    <message>
        <source>Nothing can be built on the lakes. Close the dry crossings, and they must wade slowly past your guns.</source>
        <translation>No se puede construir en los lagos. Cierra los pasos secos y tendrán que vadear despacio ante tus cañones.</translation>
    </message>
    <message>
        <source>They burrow up at the marks, in new places each wave. Fence the village in, and guard its two roads.</source>
        <translation>Emergen en las marcas, que cambian en cada oleada. Cerca la aldea y defiende sus dos caminos.</translation>
    </message>
</context>
<context>
    <name>ravelin::Archivist</name>
    <message>
        <source>Autosave</source>
        <translation>Autoguardado</translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation>No se guardó la partida</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Partida guardada.</translation>
    </message>
    <message>
        <source>The autosave failed. %1</source>
        <translation>Falló el autoguardado. %1</translation>
    </message>
    <message>
        <source>The replay was not saved</source>
        <translation>No se guardó la repetición</translation>
    </message>
    <message>
        <source>Leave it all the same</source>
        <translation>Salir de todos modos</translation>
    </message>
</context>
<context>
    <name>ravelin::ArrayView</name>
    <message>
        <source>Tile codes</source>
        <translation>Códigos de terreno</translation>
    </message>
</context>
<context>
    <name>ravelin::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>ravelin::BuyPanel</name>
    <message>
        <source>Troops</source>
        <translation>Tropas</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>Próxima oleada</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Tecla: %1</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Construir</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Reunir</translation>
    </message>
    <message>
        <source>Rally point (%1)</source>
        <translation>Punto de reunión (%1)</translation>
    </message>
    <message>
        <source>New troops gather there until you charge.</source>
        <translation>Las tropas nuevas esperan allí hasta que ataques.</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Atacar</translation>
    </message>
    <message>
        <source>Charge (%1)</source>
        <translation>Atacar (%1)</translation>
    </message>
    <message>
        <source>Sends the gathered troops to the attack.</source>
        <translation>Lanza al ataque las tropas reunidas.</translation>
    </message>
    <message>
        <source>The siege is on</source>
        <translation>Asedio en curso</translation>
    </message>
    <message>
        <source>Begin the siege</source>
        <translation>Iniciar asedio</translation>
    </message>
    <message>
        <source>Last wave</source>
        <translation>Última oleada</translation>
    </message>
    <message>
        <source>Call now · +%1 bonus</source>
        <translation>Llamar ya · +%1 extra</translation>
    </message>
    <message>
        <source>Start wave %1</source>
        <translation>Iniciar oleada %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln in the barracks</source>
        <translation>
            <numerusform>%Ln en el cuartel</numerusform>
            <numerusform>%Ln en el cuartel</numerusform>
        </translation>
    </message>
    <message>
        <source>in %1 s</source>
        <translation>en %1 s</translation>
    </message>
</context>
<context>
    <name>ravelin::CampaignMap</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaña</translation>
    </message>
    <message>
        <source>The Meadows</source>
        <translation>Los Prados</translation>
    </message>
    <message>
        <source>The Dunes</source>
        <translation>Las Dunas</translation>
    </message>
    <message>
        <source>The Snows</source>
        <translation>Las Nieves</translation>
    </message>
    <message>
        <source>The Fires</source>
        <translation>Los Fuegos</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Open in the designer</source>
        <translation>Abrir en el editor</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <translation>Nivel %1 · %2</translation>
    </message>
    <message>
        <source>Win %1 to open this level.</source>
        <translation>Supera %1 para abrir este nivel.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) · %1</source>
        <translation>
            <numerusform>%Ln vida · %1</numerusform>
            <numerusform>%Ln vidas · %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a rewind</source>
        <translation>Sin rebobinar</translation>
    </message>
</context>
<context>
    <name>ravelin::Catalogue</name>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Daño</translation>
    </message>
    <message>
        <source>Shots / s</source>
        <translation>Tiros / s</translation>
    </message>
    <message>
        <source>Damage / s</source>
        <translation>Daño / s</translation>
    </message>
    <message>
        <source>Pool / s</source>
        <translation>Charco / s</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Explosión</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>Saltos</translation>
    </message>
    <message>
        <source>Slows by</source>
        <translation>Ralentiza</translation>
    </message>
    <message>
        <source>Weakens by</source>
        <translation>Debilita</translation>
    </message>
    <message>
        <source>Money / s</source>
        <translation>Dinero / s</translation>
    </message>
    <message>
        <source>Money / wave</source>
        <translation>Dinero / oleada</translation>
    </message>
    <message>
        <source>Interest</source>
        <translation>Interés</translation>
    </message>
    <message>
        <source>Lives / wave</source>
        <translation>Vidas / oleada</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>Refuerzo</translation>
    </message>
    <message>
        <source>Bounty</source>
        <translation>Botín</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Salud</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Escudo</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Takes lives</source>
        <translation>Quita vidas</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Premio</translation>
    </message>
    <message>
        <source>Seconds it lasts</source>
        <translation>Duración (s)</translation>
    </message>
    <message>
        <source>Seconds to recharge</source>
        <translation>Recarga (s)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Damage / s to troops</source>
        <translation>Daño / s a tropas</translation>
    </message>
    <message>
        <source>Damage / s to a castle</source>
        <translation>Daño / s a castillos</translation>
    </message>
</context>
<context>
    <name>ravelin::CellCursor</name>
    <message>
        <source>Enemies can walk here</source>
        <translation>Los enemigos pueden pasar</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Paisaje</translation>
    </message>
    <message>
        <source>Free to build on</source>
        <translation>Libre para construir</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Columna %1, fila %2: %3</translation>
    </message>
</context>
<context>
    <name>ravelin::CellMenu</name>
    <message>
        <source>Upgrade</source>
        <translation>Mejorar</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Vender</translation>
    </message>
</context>
<context>
    <name>ravelin::Coach</name>
    <message>
        <source>Hints are off. The settings can bring them back.</source>
        <translation>Consejos desactivados. Puedes reactivarlos en Ajustes.</translation>
    </message>
</context>
<context>
    <name>ravelin::DamageBars</name>
    <message>
        <source>Damage by tower</source>
        <translation>Daño por torre</translation>
    </message>
    <message>
        <source>%1 at %2,%3</source>
        <translation>%1 en %2,%3</translation>
    </message>
    <message>
        <source>%1 at %2,%3 (sold)</source>
        <translation>%1 en %2,%3 (vendida)</translation>
    </message>
</context>
<context>
    <name>ravelin::DesignBoard</name>
    <message>
        <source>%L1 tiles</source>
        <translation>%L1 casillas</translation>
    </message>
</context>
<context>
    <name>ravelin::DesignerScreen</name>
    <message>
        <source>This level cannot be played yet</source>
        <translation>Este nivel aún no se puede jugar</translation>
    </message>
    <message>
        <source>Edit (F5)</source>
        <translation>Editar (F5)</translation>
    </message>
    <message>
        <source>Back to the designer</source>
        <translation>Volver al editor</translation>
    </message>
    <message>
        <source>Won, with lives left: %1. F5 goes back to editing.</source>
        <translation>Victoria. Vidas restantes: %1. F5 vuelve al editor.</translation>
    </message>
    <message>
        <source>Lost in wave %1. F5 goes back to editing.</source>
        <translation>Derrota en la oleada %1. F5 vuelve al editor.</translation>
    </message>
</context>
<context>
    <name>ravelin::EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Copy as &amp;source code</source>
        <translation>Copiar como código &amp;fuente</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>Flip &amp;left to right</source>
        <translation>Voltear en &amp;horizontal</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>Flip top to &amp;bottom</source>
        <translation>Voltear en &amp;vertical</translation>
    </message>
    <message>
        <source>R&amp;otate</source>
        <translation>&amp;Girar</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Select some tiles first, with R or W.</source>
        <translation>Primero selecciona casillas con R o W.</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>texto pegado</translation>
    </message>
    <message>
        <source>This cannot be pasted</source>
        <translation>Esto no se puede pegar</translation>
    </message>
</context>
<context>
    <name>ravelin::Editor</name>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Matriz</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Paneles</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Nivel</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>&amp;Ratón y teclado</translation>
    </message>
    <message>
        <source>%1 *</source>
        <translation>%1 *</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>&amp;Fit the map</source>
        <translation>&amp;Encuadrar el mapa</translation>
    </message>
    <message>
        <source>Map or &amp;array</source>
        <translation>Mapa o &amp;matriz</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Superposiciones</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Routes and their lengths</source>
        <translation>Rutas y su longitud</translation>
    </message>
    <message>
        <source>Road covered from each pad</source>
        <translation>Camino cubierto por cada base</translation>
    </message>
    <message>
        <source>Playtest: where enemies died</source>
        <translation>Prueba: dónde murieron los enemigos</translation>
    </message>
    <message>
        <source>Playtest: where leaks walked</source>
        <translation>Prueba: por dónde se colaron</translation>
    </message>
    <message>
        <source>Distances as a gradient</source>
        <translation>Distancias en degradado</translation>
    </message>
    <message>
        <source>Distances as numbers</source>
        <translation>Distancias en números</translation>
    </message>
    <message>
        <source>&amp;Properties…</source>
        <translation>&amp;Propiedades…</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>&amp;Redimensionar…</translation>
    </message>
    <message>
        <source>&amp;Fill a range of waves…</source>
        <translation>Rellenar una &amp;serie de oleadas…</translation>
    </message>
    <message>
        <source>Play&amp;test</source>
        <translation>Pro&amp;bar</translation>
    </message>
    <message>
        <source>&amp;Balance the waves…</source>
        <translation>&amp;Equilibrar las oleadas…</translation>
    </message>
    <message>
        <source>From wave </source>
        <translation>Desde oleada </translation>
    </message>
    <message>
        <source>Play from this wave</source>
        <translation>Jugar desde esta oleada</translation>
    </message>
    <message>
        <source>You begin with the income of all earlier waves.</source>
        <translation>Empiezas con los ingresos de las oleadas anteriores.</translation>
    </message>
    <message>
        <source>Toggle &amp;game mode</source>
        <translation>Alternar modo de &amp;juego</translation>
    </message>
    <message>
        <source>Toggle game mode</source>
        <translation>Alternar modo de juego</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Nivel abierto</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Terrenos</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Pueblo</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Oleadas</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Route %L1 tiles</source>
        <translation>Ruta: %L1 casillas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pad(s)</source>
        <translation>
            <numerusform>%Ln base</numerusform>
            <numerusform>%Ln bases</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 · %3</source>
        <translation>%1, %2 · %3</translation>
    </message>
    <message>
        <source>&amp;About Ravelin</source>
        <translation>&amp;Acerca de Ravelin</translation>
    </message>
</context>
<context>
    <name>ravelin::Encyclopedia</name>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation>Enciclopedia</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Towers</source>
        <translation>Torres</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Enemigos</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Out of it come: %1 × %2</source>
        <translation>De él salen: %1 × %2</translation>
    </message>
    <message>
        <source>Safe from: %1</source>
        <translation>A salvo de: %1</translation>
    </message>
    <message>
        <source>From wave %1, its health grows by %2 with each wave.</source>
        <translation>Desde la oleada %1, su salud crece un %2 por oleada.</translation>
    </message>
    <message>
        <source>In a wave</source>
        <translation>En una oleada</translation>
    </message>
    <message>
        <source>In a siege</source>
        <translation>En un asedio</translation>
    </message>
    <message>
        <source>Some levels change these numbers. Opened from the pause menu, it shows that level&apos;s own.</source>
        <translation>Algunos niveles cambian estas cifras. Desde el menú de pausa se ven las de ese nivel.</translation>
    </message>
</context>
<context>
    <name>ravelin::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nuevo…</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>Gene&amp;rar…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir recien&amp;te</translation>
    </message>
    <message>
        <source>&amp;Import waves…</source>
        <translation>&amp;Importar oleadas…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>&amp;Main menu</source>
        <translation>&amp;Menú principal</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>No recovery copy could be kept: %1</source>
        <translation>No se pudo guardar una copia de recuperación: %1</translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <translation>No se puede abrir este archivo</translation>
    </message>
    <message>
        <source>Use a rule set</source>
        <translation>Usar un reglamento</translation>
    </message>
    <message>
        <source>Import waves</source>
        <translation>Importar oleadas</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Levels, maps and waves (*.ravelin *.tmx *.tmj *.csv *.tsv *.txt *.json)</source>
        <translation>Niveles, mapas y oleadas (*.ravelin *.tmx *.tmj *.csv *.tsv *.txt *.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aún ninguno</translation>
    </message>
    <message>
        <source>Save the changes?</source>
        <translation>¿Guardar los cambios?</translation>
    </message>
    <message>
        <source>%1 has changes that are not saved.</source>
        <translation>%1 tiene cambios sin guardar.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save the level</source>
        <translation>Guardar el nivel</translation>
    </message>
    <message>
        <source>Ravelin levels (*.ravelin)</source>
        <translation>Niveles de Ravelin (*.ravelin)</translation>
    </message>
    <message>
        <source>The level was not saved</source>
        <translation>No se guardó el nivel</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 ya existe.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Guardado.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>No se exportó nada</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Exportado.</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Exportado</translation>
    </message>
    <message>
        <source>Tiled map, XML</source>
        <translation>Mapa de Tiled, XML</translation>
    </message>
    <message>
        <source>Tiled map, JSON</source>
        <translation>Mapa de Tiled, JSON</translation>
    </message>
    <message>
        <source>Array for a spreadsheet</source>
        <translation>Matriz para hoja de cálculo</translation>
    </message>
    <message>
        <source>Array for source code</source>
        <translation>Matriz para código fuente</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Oleadas</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>The file has changed on disk</source>
        <translation>El archivo cambió en el disco</translation>
    </message>
    <message>
        <source>Reload %1? Undo brings back what you have now.</source>
        <translation>¿Recargar %1? Con Deshacer recuperas lo que tienes ahora.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Mantener el mío</translation>
    </message>
</context>
<context>
    <name>ravelin::FillTool</name>
    <message>
        <source>Fill: %1</source>
        <translation>Rellenar: %1</translation>
    </message>
</context>
<context>
    <name>ravelin::FormSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>ravelin::GameCharts</name>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Dinero</translation>
    </message>
</context>
<context>
    <name>ravelin::GameModel</name>
    <message>
        <source>This is a replay. Take over to play from here.</source>
        <translation>Es una repetición. Toma el control para jugar desde aquí.</translation>
    </message>
    <message>
        <source>There is no order to take back.</source>
        <translation>No hay ninguna orden que deshacer.</translation>
    </message>
</context>
<context>
    <name>ravelin::GameScreen</name>
    <message>
        <source>The win was not recorded</source>
        <translation>No se registró la victoria</translation>
    </message>
    <message>
        <source>Loaded and paused. %1 resumes.</source>
        <translation>Partida cargada y en pausa. %1 la reanuda.</translation>
    </message>
    <message>
        <source>%1, wave %2</source>
        <translation>%1, oleada %2</translation>
    </message>
    <message>
        <source>A lost game would replace your quick save, so it was not saved.</source>
        <translation>No se guardó: una partida perdida reemplazaría tu guardado rápido.</translation>
    </message>
    <message>
        <source>Quick save</source>
        <translation>Guardado rápido</translation>
    </message>
    <message>
        <source>There is no quick save yet. %1 makes one.</source>
        <translation>Aún no hay guardado rápido. %1 crea uno.</translation>
    </message>
    <message>
        <source>Back before the fall. Drag the timeline to choose another moment; %1 plays on.</source>
        <translation>Volviste a antes de la caída. Arrastra la línea de tiempo para elegir otro momento; %1 reanuda.</translation>
    </message>
</context>
<context>
    <name>ravelin::GenerateSheet</name>
    <message>
        <source>Random level</source>
        <translation>Nivel aleatorio</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Camino</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Pueblo</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Asedio</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Otra</translation>
    </message>
</context>
<context>
    <name>ravelin::HelpSheet</name>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>The basics</source>
        <translation>Lo básico</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Map designer</source>
        <translation>Editor de mapas</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Enemies walk to your castle, and each that arrives costs lives. Outlast the last wave to win.</source>
        <translation>Los enemigos avanzan hacia tu castillo, y cada uno que llega cuesta vidas. Resiste la última oleada para ganar.</translation>
    </message>
    <message>
        <source>Pick a tower at the side, and click a place to build it. Kills pay for more. A right click puts the tower back.</source>
        <translation>Elige una torre en el lateral y haz clic donde quieras construirla. Las bajas pagan más torres. El clic derecho la devuelve.</translation>
    </message>
    <message>
        <source>Click a tower to upgrade it, choose its targets or sell it.</source>
        <translation>Haz clic en una torre para mejorarla, elegir sus objetivos o venderla.</translation>
    </message>
    <message>
        <source>%1 starts a wave, and %2 pauses. You can build during a pause.</source>
        <translation>%1 inicia una oleada y %2 pausa. Puedes construir durante la pausa.</translation>
    </message>
    <message>
        <source>On open ground, towers are walls: make the way long. One way must always stay open.</source>
        <translation>En campo abierto, las torres son muros: alarga el recorrido. Siempre debe quedar un paso libre.</translation>
    </message>
    <message>
        <source>In a siege you also send troops. Bring down the rival&apos;s castle before yours falls.</source>
        <translation>En un asedio también envías tropas. Derriba el castillo rival antes de que caiga el tuyo.</translation>
    </message>
    <message>
        <source>Drag the timeline to go back to any moment. The game saves itself at each wave, and Continue resumes it.</source>
        <translation>Arrastra la línea de tiempo para volver a cualquier momento. La partida se guarda en cada oleada, y Continuar la reanuda.</translation>
    </message>
    <message>
        <source>Pick a tower</source>
        <translation>Elegir una torre</translation>
    </message>
    <message>
        <source>Pick an ability</source>
        <translation>Elegir una habilidad</translation>
    </message>
    <message>
        <source>Pause menu</source>
        <translation>Menú de pausa</translation>
    </message>
    <message>
        <source>Paint a start and an end, join them with path, and put buildable tiles beside it. The list of problems says what is missing.</source>
        <translation>Pinta un inicio y una meta, únelos con un camino y pon bases al lado. La lista de problemas indica qué falta.</translation>
    </message>
    <message>
        <source>A right click picks a tile, Shift draws a line, and Esc cancels. The wheel zooms. The middle button, or Space and a drag, pans.</source>
        <translation>El clic derecho copia un terreno, Mayús traza una línea y Esc cancela. La rueda hace zoom. El botón central, o Espacio y arrastrar, desplaza la vista.</translation>
    </message>
    <message>
        <source>Over the town, a drag moves it and the wheel resizes it. With the right button held, the wheel resizes its zone.</source>
        <translation>Sobre el pueblo, arrastrar lo mueve y la rueda cambia su tamaño; con el botón derecho presionado, el de su zona.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Lay a road</source>
        <translation>Trazar camino</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Pueblo</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Varita</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Play the level, and come back</source>
        <translation>Jugar el nivel y volver</translation>
    </message>
    <message>
        <source>Have bots play it</source>
        <translation>Hacer que lo jueguen bots</translation>
    </message>
    <message>
        <source>Version %1, on Qt %2</source>
        <translation>Versión %1, con Qt %2</translation>
    </message>
    <message>
        <source>The settings change all of these but Esc.</source>
        <translation>Todas menos Esc se cambian en los ajustes.</translation>
    </message>
</context>
<context>
    <name>ravelin::HintCard</name>
    <message>
        <source>No more hints</source>
        <translation>No más consejos</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Entendido</translation>
    </message>
</context>
<context>
    <name>ravelin::ImportSheet</name>
    <message>
        <source>Opened with warnings</source>
        <translation>Abierto con advertencias</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>This level cannot be played</source>
        <translation>Este nivel no se puede jugar</translation>
    </message>
    <message>
        <source>What do these stand for?</source>
        <translation>¿Qué representa cada uno?</translation>
    </message>
    <message>
        <source>Gids</source>
        <translation>Gids</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Símbolos</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>%1   ×%2</source>
        <translation>%1   ×%2</translation>
    </message>
    <message>
        <source>All not chosen</source>
        <translation>Todos los demás</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Enemigos</translation>
    </message>
    <message>
        <source>Choose a meaning for each. Your choices are remembered.</source>
        <translation>Elige un significado para cada uno. Se recordará tu elección.</translation>
    </message>
    <message>
        <source>This can be played.</source>
        <translation>Ya se puede jugar.</translation>
    </message>
</context>
<context>
    <name>ravelin::KeyMap</name>
    <message>
        <source>Start or call a wave</source>
        <translation>Iniciar o llamar oleada</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más rápido</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Más lento</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>Mejorar</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Vender</translation>
    </message>
    <message>
        <source>Cursor left</source>
        <translation>Cursor a la izquierda</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>Cursor a la derecha</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>Cursor arriba</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>Cursor abajo</translation>
    </message>
    <message>
        <source>Act at the cursor</source>
        <translation>Actuar en el cursor</translation>
    </message>
    <message>
        <source>Next pad or tower</source>
        <translation>Siguiente base o torre</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Fit the map</source>
        <translation>Encuadrar el mapa</translation>
    </message>
    <message>
        <source>Distance map</source>
        <translation>Mapa de distancias</translation>
    </message>
    <message>
        <source>Take back an order</source>
        <translation>Deshacer una orden</translation>
    </message>
    <message>
        <source>Wind back</source>
        <translation>Rebobinar</translation>
    </message>
    <message>
        <source>Wind forward</source>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Quick save</source>
        <translation>Guardado rápido</translation>
    </message>
    <message>
        <source>Quick load</source>
        <translation>Carga rápida</translation>
    </message>
    <message>
        <source>Go to the troops</source>
        <translation>Ir a las tropas</translation>
    </message>
    <message>
        <source>Rally point</source>
        <translation>Punto de reunión</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Atacar</translation>
    </message>
    <message>
        <source>Tower %1</source>
        <translation>Torre %1</translation>
    </message>
    <message>
        <source>Ability %1</source>
        <translation>Habilidad %1</translation>
    </message>
</context>
<context>
    <name>ravelin::KeyTable</name>
    <message>
        <source>Restore the default keys</source>
        <translation>Restablecer las teclas</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 is the key of both “%2” and “%3”. Only the first will work.</source>
        <translation>%1 es la tecla de «%2» y de «%3». Solo funcionará la primera acción.</translation>
    </message>
    <message>
        <source>Press the new key for “%1”, or Esc to keep the old one.</source>
        <translation>Presiona la nueva tecla para «%1», o Esc para dejar la actual.</translation>
    </message>
    <message>
        <source>Click a key to change it.</source>
        <translation>Haz clic en una tecla para cambiarla.</translation>
    </message>
</context>
<context>
    <name>ravelin::Lessons</name>
    <message>
        <source>Hint</source>
        <translation>Consejo</translation>
    </message>
    <message>
        <source>Build a tower</source>
        <translation>Construye una torre</translation>
    </message>
    <message>
        <source>Build two more</source>
        <translation>Construye dos más</translation>
    </message>
    <message>
        <source>Pads inside a bend reach the most road. Every kill earns money for more towers.</source>
        <translation>Las bases dentro de una curva cubren más camino. Cada baja da dinero para más torres.</translation>
    </message>
    <message>
        <source>Start the first wave</source>
        <translation>Inicia la primera oleada</translation>
    </message>
    <message>
        <source>Press %1, or the yellow button. Each enemy that reaches the castle takes lives.</source>
        <translation>Presiona %1 o el botón amarillo. Cada enemigo que llega al castillo te quita vidas.</translation>
    </message>
    <message>
        <source>Take their castle</source>
        <translation>Toma su castillo</translation>
    </message>
    <message>
        <source>Build towers on your half, and send troops from the panel. The first castle to fall loses.</source>
        <translation>Construye torres en tu mitad y envía tropas desde el panel. Pierde el primer castillo que caiga.</translation>
    </message>
    <message>
        <source>Attack in force</source>
        <translation>Ataca en masa</translation>
    </message>
    <message>
        <source>Troops sent one by one die one by one. Gather them at a rally point (%1), then charge (%2).</source>
        <translation>Las tropas que van de una en una caen de una en una. Júntalas en un punto de reunión (%1) y ataca (%2).</translation>
    </message>
    <message>
        <source>Guard the town</source>
        <translation>Protege el pueblo</translation>
    </message>
    <message>
        <source>Bend their way</source>
        <translation>Desvía su ruta</translation>
    </message>
    <message>
        <source>On open field you can build anywhere, and walkers must go round. The longer the arrows wind past your towers, the better.</source>
        <translation>En campo abierto construyes donde quieras, y los caminantes deben dar un rodeo. Cuanto más serpenteen las flechas entre tus torres, mejor.</translation>
    </message>
    <message>
        <source>New enemy in wave %1</source>
        <translation>Nuevo enemigo en la oleada %1</translation>
    </message>
    <message>
        <source>Take it from the panel, and drag to lay a wall.</source>
        <translation>Elígela en el panel y arrastra para levantar un muro.</translation>
    </message>
    <message>
        <source>New tower</source>
        <translation>Nueva torre</translation>
    </message>
    <message>
        <source>Set the pace</source>
        <translation>Marca el ritmo</translation>
    </message>
    <message>
        <source>%1 is faster, %2 is slower, and %3 pauses. You can build while paused.</source>
        <translation>%1 acelera, %2 frena y %3 pausa. Puedes construir en pausa.</translation>
    </message>
    <message>
        <source>Upgrade a tower</source>
        <translation>Mejora una torre</translation>
    </message>
    <message>
        <source>Click a tower to upgrade it, to sell it, or to choose what it fires on.</source>
        <translation>Haz clic en una torre para mejorarla, venderla o elegir a quién dispara.</translation>
    </message>
    <message>
        <source>Call waves early</source>
        <translation>Adelanta oleadas</translation>
    </message>
    <message>
        <source>When your towers have nothing to do, %1 brings the next wave at once, and pays a bonus.</source>
        <translation>Si tus torres no tienen nada que hacer, %1 trae ya la próxima oleada y te da dinero extra.</translation>
    </message>
    <message>
        <source>One got through</source>
        <translation>Se coló uno</translation>
    </message>
    <message>
        <source>Drag the timeline under the map back to any moment, and try again from there. %1 takes back your last order.</source>
        <translation>Arrastra la línea de tiempo, bajo el mapa, a cualquier momento y reintenta desde ahí. %1 deshace tu última orden.</translation>
    </message>
    <message>
        <source>Specialise</source>
        <translation>Especializa</translation>
    </message>
    <message>
        <source>At its last level, a tower can become one of two far stronger kinds. Click it to compare them.</source>
        <translation>En su último nivel, una torre puede adoptar una de dos formas mucho más fuertes. Haz clic en ella para compararlas.</translation>
    </message>
    <message>
        <source>Help in a crisis</source>
        <translation>Ayuda en apuros</translation>
    </message>
    <message>
        <source>Abilities are bought when needed. Take one from the panel, and click the road.</source>
        <translation>Las habilidades se compran al usarlas. Elige una en el panel y haz clic en el camino.</translation>
    </message>
    <message>
        <source>Machines will march from the gate to your castle. Click the ringed pad and choose a tower. The arrow keys and %1 work too.</source>
        <translation>Las máquinas irán de la puerta a tu castillo. Haz clic en la base marcada y elige una torre. También sirven las flechas y %1.</translation>
    </message>
    <message>
        <source>Enemies surface from the marked cells, in new places each wave, and make for the nearest house. Wall it in with barricades, and guard the gap that you leave.</source>
        <translation>Los enemigos emergen de las casillas marcadas, distintas en cada oleada, y van a la casa más cercana. Rodéalo todo de barricadas y vigila el hueco que dejes.</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelCard</name>
    <message>
        <source>Open in the designer</source>
        <translation>Abrir en el editor</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>No se puede leer</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelDocument</name>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelModel</name>
    <message>
        <source>Set %1,%2</source>
        <translation>Cambiar %1,%2</translation>
    </message>
    <message>
        <source>Not changed: %1.</source>
        <translation>Sin cambios: %1.</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelSheets</name>
    <message>
        <source>Empty</source>
        <translation>Vacío</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Camino</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Pueblo</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Asedio</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Nuevo nivel</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Plantilla</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Resize the map</source>
        <translation>Redimensionar el mapa</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anclaje</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionar</translation>
    </message>
    <message>
        <source>Fill a range of waves</source>
        <translation>Rellenar una serie de oleadas</translation>
    </message>
    <message>
        <source>From wave</source>
        <translation>De la oleada</translation>
    </message>
    <message>
        <source>To wave</source>
        <translation>A la oleada</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Enemigo</translation>
    </message>
    <message>
        <source>%</source>
        <translation>&#xa0;%</translation>
    </message>
    <message>
        <source>Count at first</source>
        <translation>Cantidad inicial</translation>
    </message>
    <message>
        <source>More each wave</source>
        <translation>Más por oleada</translation>
    </message>
    <message>
        <source>Growth each wave</source>
        <translation>Aumento por oleada</translation>
    </message>
    <message>
        <source>Interval at first</source>
        <translation>Intervalo inicial</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Quicker each wave</source>
        <translation>Aceleración por oleada</translation>
    </message>
    <message>
        <source>Events there now</source>
        <translation>Eventos actuales</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Mantener</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Fill waves %1 to %2</source>
        <translation>Rellenar oleadas %1 a %2</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelShelf</name>
    <message>
        <source>Your levels</source>
        <translation>Tus niveles</translation>
    </message>
    <message>
        <source>Bonus levels</source>
        <translation>Niveles extra</translation>
    </message>
    <message>
        <source>Levels that you make in the map designer appear here.</source>
        <translation>Aquí aparecen los niveles que crees en el editor de mapas.</translation>
    </message>
    <message>
        <source>More levels</source>
        <translation>Más niveles</translation>
    </message>
    <message>
        <source>Design a level</source>
        <translation>Crear un nivel</translation>
    </message>
    <message>
        <source>Play a file…</source>
        <translation>Jugar archivo…</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
</context>
<context>
    <name>ravelin::LineChart</name>
    <message>
        <source>up to %1</source>
        <translation>hasta %1</translation>
    </message>
</context>
<context>
    <name>ravelin::LoadSheet</name>
    <message>
        <source>Replays</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Load a game</source>
        <translation>Cargar partida</translation>
    </message>
    <message>
        <source>Every game that you play is recorded here.</source>
        <translation>Aquí se graban todas tus partidas.</translation>
    </message>
    <message>
        <source>There are no saved games yet.</source>
        <translation>Aún no hay partidas guardadas.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Cargar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>¿Eliminar esta partida?</translation>
    </message>
    <message>
        <source>It cannot be brought back.</source>
        <translation>No se podrá recuperar.</translation>
    </message>
    <message>
        <source>It could not be deleted</source>
        <translation>No se pudo eliminar</translation>
    </message>
</context>
<context>
    <name>ravelin::Lobby</name>
    <message>
        <source>Your progress cannot be read</source>
        <translation>No se puede leer tu progreso</translation>
    </message>
    <message>
        <source>The last save that is whole</source>
        <translation>La última partida intacta</translation>
    </message>
    <message>
        <source>Play a file</source>
        <translation>Jugar un archivo</translation>
    </message>
    <message>
        <source>Levels, maps and saves (%1)</source>
        <translation>Niveles, mapas y partidas (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
</context>
<context>
    <name>ravelin::MainMenu</name>
    <message>
        <source>Main menu</source>
        <translation>Menú principal</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Begin at %1</source>
        <translation>Empieza en %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) · %1</source>
        <translation>
            <numerusform>%Ln estrella · %1</numerusform>
            <numerusform>%Ln estrellas · %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaña</translation>
    </message>
    <message>
        <source>More levels</source>
        <translation>Más niveles</translation>
    </message>
    <message>
        <source>Random level</source>
        <translation>Nivel aleatorio</translation>
    </message>
    <message>
        <source>Map designer</source>
        <translation>Editor de mapas</translation>
    </message>
    <message>
        <source>Load a game</source>
        <translation>Cargar partida</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Hold the frontier.</source>
        <translation>Defiende la frontera.</translation>
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation>Enciclopedia</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
</context>
<context>
    <name>ravelin::MainWindow</name>
    <message>
        <source>This game cannot be loaded</source>
        <translation>No se puede cargar esta partida</translation>
    </message>
    <message>
        <source>This level cannot be played</source>
        <translation>Este nivel no se puede jugar</translation>
    </message>
    <message>
        <source>Unsaved edits could not be recovered</source>
        <translation>No se pudieron recuperar los cambios sin guardar</translation>
    </message>
    <message>
        <source>Recover unsaved edits?</source>
        <translation>¿Recuperar los cambios sin guardar?</translation>
    </message>
    <message>
        <source>The designer closed with unsaved changes to %1.</source>
        <translation>El editor se cerró con cambios sin guardar en %1.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Más tarde</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>An older save was loaded</source>
        <translation>Se cargó una partida anterior</translation>
    </message>
    <message>
        <source>No save can be loaded</source>
        <translation>No se puede cargar ninguna partida</translation>
    </message>
    <message>
        <source>The backup was loaded</source>
        <translation>Se cargó la copia de seguridad</translation>
    </message>
    <message>
        <source>The autosave was damaged. It is kept as %1.</source>
        <translation>El autoguardado estaba dañado. Se conserva como %1.</translation>
    </message>
</context>
<context>
    <name>ravelin::MenuScreen</name>
    <message>
        <source>Back to the main menu (Esc)</source>
        <translation>Volver al menú principal (Esc)</translation>
    </message>
</context>
<context>
    <name>ravelin::Message</name>
    <message>
        <source>expected true or false</source>
        <translation>se esperaba true o false</translation>
    </message>
    <message>
        <source>expected bytes</source>
        <translation>se esperaban bytes</translation>
    </message>
    <message>
        <source>expected a number</source>
        <translation>se esperaba un número</translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3</source>
        <translation>%1 no está entre %2 y %3</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>se esperaba un número entero</translation>
    </message>
    <message>
        <source>expected text in quotes</source>
        <translation>se esperaba texto entre comillas</translation>
    </message>
    <message>
        <source>expected a list in [ ]</source>
        <translation>se esperaba una lista entre [ ]</translation>
    </message>
    <message>
        <source>expected fields in { }</source>
        <translation>se esperaban campos entre { }</translation>
    </message>
    <message>
        <source>unknown field %1; the fields here are %2</source>
        <translation>campo desconocido %1; aquí los campos son %2</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1 no es ninguno de estos: %2</translation>
    </message>
    <message>
        <source>the field %1 is missing</source>
        <translation>falta el campo %1</translation>
    </message>
    <message>
        <source>past the limit of %1 lines</source>
        <translation>supera el límite de %1 líneas</translation>
    </message>
    <message>
        <source>a line is past the limit of %1 characters</source>
        <translation>una línea supera el límite de %1 caracteres</translation>
    </message>
    <message>
        <source>too many faults; reading stops here</source>
        <translation>demasiados errores; la lectura se detiene aquí</translation>
    </message>
    <message>
        <source>the rows above and below this comment are read as one map</source>
        <translation>las filas de antes y después de este comentario se leen como un solo mapa</translation>
    </message>
    <message>
        <source>this empty line is read as a row of blanks</source>
        <translation>esta línea vacía se lee como una fila de espacios</translation>
    </message>
    <message>
        <source>not a text file in UTF-8, or in UTF-16 with a byte-order mark</source>
        <translation>no es un archivo de texto en UTF-8, ni en UTF-16 con marca de orden de bytes</translation>
    </message>
    <message>
        <source>Tiled&apos;s JSON cannot hold pictures, so the tiles&apos; are in %1 beside it. The level is whole without them.</source>
        <translation>El JSON de Tiled no admite imágenes, así que las de los terrenos están al lado, en %1. El nivel está completo sin ellas.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>description</source>
        <translation>descripción</translation>
    </message>
    <message>
        <source>mode</source>
        <translation>modo</translation>
    </message>
    <message>
        <source>scenery</source>
        <translation>paisaje</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>reglas</translation>
    </message>
    <message>
        <source>money</source>
        <translation>dinero</translation>
    </message>
    <message>
        <source>lives</source>
        <translation>vidas</translation>
    </message>
    <message>
        <source>allowed towers</source>
        <translation>torres permitidas</translation>
    </message>
    <message>
        <source>town</source>
        <translation>pueblo</translation>
    </message>
    <message>
        <source>routes</source>
        <translation>rutas</translation>
    </message>
    <message>
        <source>waves</source>
        <translation>oleadas</translation>
    </message>
    <message>
        <source>An array holds only the tiles. Left out: %1.</source>
        <translation>Una matriz solo guarda los terrenos. Se omitió: %1.</translation>
    </message>
    <message>
        <source>the name must end in .ravelin, .tmx, .tmj, .csv, .tsv, .json, .txt or a source file&apos;s extension</source>
        <translation>el nombre debe terminar en .ravelin, .tmx, .tmj, .csv, .tsv, .json, .txt o una extensión de código fuente</translation>
    </message>
    <message>
        <source>past the limit of %1 different symbols</source>
        <translation>supera el límite de %1 símbolos distintos</translation>
    </message>
    <message>
        <source>this is a rule set, not a map: give it with --rules</source>
        <translation>esto es un reglamento, no un mapa: indícalo con --rules</translation>
    </message>
    <message>
        <source>these are waves, not a map: give them with --waves</source>
        <translation>esto son oleadas, no un mapa: indícalas con --waves</translation>
    </message>
    <message>
        <source>no such file, and no shipped level has that id</source>
        <translation>el archivo no existe y ningún nivel incluido tiene ese id</translation>
    </message>
    <message>
        <source>unknown gids %1: say what they are with --legend &apos;GID=TILE,...&apos;</source>
        <translation>gids desconocidos %1: indica qué son con --legend &apos;GID=TILE,...&apos;</translation>
    </message>
    <message>
        <source>unknown symbols %1: say what they are with --legend &apos;SYMBOL=TILE,...&apos;</source>
        <translation>símbolos desconocidos %1: indica qué son con --legend &apos;SYMBOL=TILE,...&apos;</translation>
    </message>
    <message>
        <source>unknown enemy %1</source>
        <translation>enemigo desconocido %1</translation>
    </message>
    <message>
        <source>: map it with --enemies &apos;THEIRS=OURS,...&apos; to one of %1</source>
        <translation>: asígnalo con --enemies &apos;THEIRS=OURS,...&apos; a uno de estos: %1</translation>
    </message>
    <message>
        <source>--%1: %2 is not one of %3</source>
        <translation>--%1: %2 no es ninguno de estos: %3</translation>
    </message>
    <message>
        <source>Use the waves of a waves.txt file.</source>
        <translation>Usa las oleadas de un archivo waves.txt.</translation>
    </message>
    <message>
        <source>Use a shipped rule set or a *.rules.json file.</source>
        <translation>Usa un reglamento incluido o un archivo *.rules.json.</translation>
    </message>
    <message>
        <source>Play the map in this mode.</source>
        <translation>Juega el mapa en este modo.</translation>
    </message>
    <message>
        <source>Normal unless given.</source>
        <translation>Normal si no se indica.</translation>
    </message>
    <message>
        <source>The starting money.</source>
        <translation>El dinero inicial.</translation>
    </message>
    <message>
        <source>The starting lives.</source>
        <translation>Las vidas iniciales.</translation>
    </message>
    <message>
        <source>What the map&apos;s symbols or gids stand for; also space and other.</source>
        <translation>Qué representan los símbolos o gids del mapa; también space y other.</translation>
    </message>
    <message>
        <source>What the waves&apos; enemies stand for.</source>
        <translation>Qué representan los enemigos de las oleadas.</translation>
    </message>
    <message>
        <source>nested past the limit of %1</source>
        <translation>el anidamiento supera el límite de %1</translation>
    </message>
    <message>
        <source>this list does not say where its rows end: put each row on a line of its own</source>
        <translation>esta lista no indica dónde terminan sus filas: pon cada fila en su propia línea</translation>
    </message>
    <message>
        <source>this row has a comma too many or too few</source>
        <translation>a esta fila le sobra o le falta una coma</translation>
    </message>
    <message>
        <source>a bracket on this line has no partner</source>
        <translation>en esta línea hay un corchete o una llave sin pareja</translation>
    </message>
    <message>
        <source>a second array begins here, after the one on line %1: keep one in the file</source>
        <translation>aquí empieza una segunda matriz, tras la de la línea %1: deja solo una en el archivo</translation>
    </message>
    <message>
        <source>%1: expected THEIRS=OURS at %2</source>
        <translation>%1: se esperaba THEIRS=OURS en %2</translation>
    </message>
    <message>
        <source>--legend: %1 is not one of %2</source>
        <translation>--legend: %1 no es ninguno de estos: %2</translation>
    </message>
    <message>
        <source>a folder of levels holds 1.tmx, 2.tmx and so on, and this one has none</source>
        <translation>una carpeta de niveles contiene 1.tmx, 2.tmx, etc., y esta no tiene ninguno</translation>
    </message>
    <message>
        <source>a save or a replay holds its own level, rules and difficulty: leave out the options that change them</source>
        <translation>una partida guardada o una repetición ya trae su nivel, reglas y dificultad: omite las opciones que los cambian</translation>
    </message>
    <message>
        <source>this row has %1 cells, but the others have %2</source>
        <translation>esta fila tiene %1 casillas, pero las demás tienen %2</translation>
    </message>
    <message>
        <source>the layer&apos;s data is damaged, or is not the %1 tiles that its size calls for</source>
        <translation>los datos de la capa están dañados o no son las %1 casillas que exige su tamaño</translation>
    </message>
    <message>
        <source>a gid must be a whole number from 0 to %1</source>
        <translation>un gid debe ser un número entero de 0 a %1</translation>
    </message>
    <message>
        <source>the compression %1 is not zlib, gzip or zstd</source>
        <translation>la compresión %1 no es zlib, gzip ni zstd</translation>
    </message>
    <message>
        <source>the encoding %1 is not csv or base64</source>
        <translation>la codificación %1 no es csv ni base64</translation>
    </message>
    <message>
        <source>the map has no tile size</source>
        <translation>el mapa no indica el tamaño de casilla</translation>
    </message>
    <message>
        <source>this layer lies too far from the map</source>
        <translation>esta capa está demasiado lejos del mapa</translation>
    </message>
    <message>
        <source>past the limit of %1 cells in all layers</source>
        <translation>supera el límite de %1 casillas entre todas las capas</translation>
    </message>
    <message>
        <source>this layer&apos;s offset is rounded to whole tiles</source>
        <translation>el desplazamiento de esta capa se redondea a casillas enteras</translation>
    </message>
    <message>
        <source>tiles of this layer lie off the map, and are left out</source>
        <translation>algunas casillas de esta capa quedan fuera del mapa y se omiten</translation>
    </message>
    <message>
        <source>the tileset cannot be read: %1</source>
        <translation>no se puede leer el conjunto de patrones: %1</translation>
    </message>
    <message>
        <source>this object is left out: only polylines and the town are read</source>
        <translation>este objeto se omite: solo se leen las polilíneas y el pueblo</translation>
    </message>
    <message>
        <source>this object lies more than %1 tiles from the map&apos;s corner</source>
        <translation>este objeto está a más de %1 casillas de la esquina del mapa</translation>
    </message>
    <message>
        <source>a level has at most one town, a rectangle that lies on the map</source>
        <translation>un nivel tiene como máximo un pueblo, un rectángulo dentro del mapa</translation>
    </message>
    <message>
        <source>this is a Tiled %1, not a map</source>
        <translation>esto es un archivo %1 de Tiled, no un mapa</translation>
    </message>
    <message>
        <source>the map is %1; only orthogonal maps can be played</source>
        <translation>el mapa es %1; solo se pueden jugar mapas ortogonales</translation>
    </message>
    <message>
        <source>%1 is not a usable number</source>
        <translation>%1 no es un número válido</translation>
    </message>
    <message>
        <source>past the limit of %1 values in one file</source>
        <translation>supera el límite de %1 valores por archivo</translation>
    </message>
    <message>
        <source>not valid XML: %1</source>
        <translation>XML no válido: %1</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida terminó.</translation>
    </message>
    <message>
        <source>Not enough money.</source>
        <translation>Dinero insuficiente.</translation>
    </message>
    <message>
        <source>That cell is off the map.</source>
        <translation>Esa casilla está fuera del mapa.</translation>
    </message>
    <message>
        <source>Towers stand on pads and open field only.</source>
        <translation>Las torres solo van en bases y campo abierto.</translation>
    </message>
    <message>
        <source>That cell is not on your half.</source>
        <translation>Esa casilla no está en tu mitad.</translation>
    </message>
    <message>
        <source>A tower already stands there.</source>
        <translation>Ahí ya hay una torre.</translation>
    </message>
    <message>
        <source>Nothing is built on a drawn route.</source>
        <translation>No se construye sobre una ruta dibujada.</translation>
    </message>
    <message>
        <source>Creatures will surface there.</source>
        <translation>Ahí emergerán criaturas.</translation>
    </message>
    <message>
        <source>A walker is standing there.</source>
        <translation>Ahí hay un caminante.</translation>
    </message>
    <message>
        <source>That would seal the route.</source>
        <translation>Eso cerraría la ruta.</translation>
    </message>
    <message>
        <source>That would wall in a walker.</source>
        <translation>Eso encerraría a un caminante.</translation>
    </message>
    <message>
        <source>This level does not allow that tower.</source>
        <translation>Este nivel no permite esa torre.</translation>
    </message>
    <message>
        <source>You have no tower there.</source>
        <translation>No tienes ninguna torre ahí.</translation>
    </message>
    <message>
        <source>This tower cannot be upgraded further.</source>
        <translation>Esta torre no se puede mejorar más.</translation>
    </message>
    <message>
        <source>This tower is at its top level: choose a specialisation.</source>
        <translation>Esta torre está al máximo: elige una especialización.</translation>
    </message>
    <message>
        <source>This tower cannot take that specialisation now.</source>
        <translation>Esta torre no admite esa especialización ahora.</translation>
    </message>
    <message>
        <source>Towers do not sell under these rules.</source>
        <translation>Con estas reglas no se venden torres.</translation>
    </message>
    <message>
        <source>This tower does not aim.</source>
        <translation>Esta torre no apunta.</translation>
    </message>
    <message>
        <source>There are no more waves to call.</source>
        <translation>No quedan oleadas por llamar.</translation>
    </message>
    <message>
        <source>The next wave waits until this one is over.</source>
        <translation>La próxima oleada espera a que acabe esta.</translation>
    </message>
    <message>
        <source>Aim it at open ground that enemies can walk on.</source>
        <translation>Apunta a terreno libre por donde puedan pasar enemigos.</translation>
    </message>
    <message>
        <source>That ability is not ready yet.</source>
        <translation>Esa habilidad aún no está lista.</translation>
    </message>
    <message>
        <source>Only a siege has troops.</source>
        <translation>Solo hay tropas en los asedios.</translation>
    </message>
    <message>
        <source>A siege has no endless play.</source>
        <translation>Un asedio no tiene modo infinito.</translation>
    </message>
    <message>
        <source>That kind cannot be sent as a troop.</source>
        <translation>Ese tipo no se puede enviar como tropa.</translation>
    </message>
    <message>
        <source>The barracks cannot hold that many.</source>
        <translation>No caben tantas tropas en el cuartel.</translation>
    </message>
    <message>
        <source>Troops cannot reach that cell.</source>
        <translation>Las tropas no pueden llegar a esa casilla.</translation>
    </message>
    <message>
        <source>No troops are gathering.</source>
        <translation>No hay tropas reunidas.</translation>
    </message>
    <message>
        <source>the game&apos;s %1 does not fit its level and rules</source>
        <translation>el campo %1 de la partida no concuerda con su nivel y sus reglas</translation>
    </message>
    <message>
        <source>a generated level is at least %1 × %2 cells</source>
        <translation>un nivel generado mide al menos %1 × %2 casillas</translation>
    </message>
    <message>
        <source>A road level from seed %1. Hold the bends, and let nothing through.</source>
        <translation>Un camino de la semilla %1. Defiende las curvas y que no pase nadie.</translation>
    </message>
    <message>
        <source>A maze level from seed %1. Wall the field and make them walk.</source>
        <translation>Un laberinto de la semilla %1. Levanta muros y hazlos caminar.</translation>
    </message>
    <message>
        <source>A town level from seed %1. They tunnel up on every side.</source>
        <translation>Un pueblo de la semilla %1. Emergen por todos lados.</translation>
    </message>
    <message>
        <source>A siege level from seed %1. Bring the other castle down.</source>
        <translation>Un asedio de la semilla %1. Derriba el otro castillo.</translation>
    </message>
    <message>
        <source>only a siege has an opponent, and every siege has one</source>
        <translation>solo los asedios tienen rival, y todos tienen uno</translation>
    </message>
    <message>
        <source>this order is written %1</source>
        <translation>esta orden se escribe %1</translation>
    </message>
    <message>
        <source>the tick</source>
        <translation>el tic</translation>
    </message>
    <message>
        <source>the game&apos;s history does not fit the game</source>
        <translation>el historial no concuerda con la partida</translation>
    </message>
    <message>
        <source>the town lies outside the map</source>
        <translation>el pueblo queda fuera del mapa</translation>
    </message>
    <message>
        <source>The level has no start.</source>
        <translation>El nivel no tiene inicio.</translation>
    </message>
    <message>
        <source>The level has no start, and no cell outside the exclusion zone reaches the town.</source>
        <translation>El nivel no tiene inicio, y ninguna casilla fuera de la zona de exclusión lleva al pueblo.</translation>
    </message>
    <message>
        <source>The level has no end.</source>
        <translation>El nivel no tiene meta.</translation>
    </message>
    <message>
        <source>The road is cut: the start at %1,%2 reaches no goal.</source>
        <translation>El camino está cortado: el inicio en %1,%2 no lleva a ninguna meta.</translation>
    </message>
    <message>
        <source>The route from %1,%2 never crosses the map.</source>
        <translation>La ruta desde %1,%2 nunca cruza el mapa.</translation>
    </message>
    <message>
        <source>The start at %1,%2 lies in the exclusion zone.</source>
        <translation>El inicio en %1,%2 está en la zona de exclusión.</translation>
    </message>
    <message>
        <source>A siege has two castles, and no town or drawn route.</source>
        <translation>Un asedio tiene dos castillos, sin pueblo ni rutas dibujadas.</translation>
    </message>
    <message>
        <source>The rule set has no troops to send in a siege.</source>
        <translation>El reglamento no tiene tropas que enviar en un asedio.</translation>
    </message>
    <message>
        <source>The castle at %1,%2 does not reach the other side.</source>
        <translation>El castillo en %1,%2 no conecta con el otro lado.</translation>
    </message>
    <message>
        <source>Neither the level nor its rule set has any waves.</source>
        <translation>Ni el nivel ni su reglamento tienen oleadas.</translation>
    </message>
    <message>
        <source>Wave %1 has an unknown enemy, %2.</source>
        <translation>La oleada %1 tiene un enemigo desconocido: %2.</translation>
    </message>
    <message>
        <source>Wave %1 uses start %2, but the level has only %3.</source>
        <translation>La oleada %1 usa el inicio %2, pero el nivel solo tiene %3.</translation>
    </message>
    <message>
        <source>The allowed tower %1 is not in the rule set.</source>
        <translation>La torre permitida %1 no está en el reglamento.</translation>
    </message>
    <message>
        <source>There is nowhere to build a tower.</source>
        <translation>No hay dónde construir una torre.</translation>
    </message>
    <message>
        <source>The pad at %1,%2 lies on a drawn route.</source>
        <translation>La base en %1,%2 está sobre una ruta dibujada.</translation>
    </message>
    <message>
        <source>The pad at %1,%2 reaches nothing.</source>
        <translation>La base en %1,%2 no alcanza nada.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Novato</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Camino</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Pueblo</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Asedio</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln wave(s)</source>
        <translation>
            <numerusform>%1 · %Ln oleada</numerusform>
            <numerusform>%1 · %Ln oleadas</numerusform>
        </translation>
    </message>
    <message>
        <source>a route needs at least two points</source>
        <translation>una ruta necesita al menos dos puntos</translation>
    </message>
    <message>
        <source>a route lies within %1 tiles of the map&apos;s corner, and is at most %2 long</source>
        <translation>una ruta debe quedar a no más de %1 casillas de la esquina del mapa y medir %2 como máximo</translation>
    </message>
    <message>
        <source>this row has %1 cells, but the first row has %2</source>
        <translation>esta fila tiene %1 casillas, pero la primera tiene %2</translation>
    </message>
    <message>
        <source>%1 in column %2 is not a tile code (0, or 2 to 12)</source>
        <translation>%1, en la columna %2, no es un código de terreno (0, o de 2 a 12)</translation>
    </message>
    <message>
        <source>the map has no cells</source>
        <translation>el mapa no tiene casillas</translation>
    </message>
    <message>
        <source>the map is past the limit of %1 × %1 cells</source>
        <translation>el mapa supera el límite de %1 × %1 casillas</translation>
    </message>
    <message>
        <source>a rock covers one cell: no radius</source>
        <translation>una roca ocupa una casilla: no lleva radius</translation>
    </message>
    <message>
        <source>the tile must be water, lava or rock</source>
        <translation>el terreno debe ser water, lava o rock</translation>
    </message>
    <message>
        <source>an ability has either &quot;airstrike&quot; or &quot;terrain&quot;</source>
        <translation>una habilidad tiene o bien &quot;airstrike&quot; o bien &quot;terrain&quot;</translation>
    </message>
    <message>
        <source>the look %1 is not one of %2</source>
        <translation>el aspecto %1 no es ninguno de estos: %2</translation>
    </message>
    <message>
        <source>the id %1 must be up to 40 lower-case letters, digits, - or _, and begin with a letter</source>
        <translation>el id %1 debe tener hasta 40 minúsculas, dígitos, - o _, y empezar por una letra</translation>
    </message>
    <message>
        <source>the enemy %1 lets out %2, which is not an enemy</source>
        <translation>el enemigo %1 suelta %2, que no es un enemigo</translation>
    </message>
    <message>
        <source>the enemy %1 splits into itself, or into more than %2 others</source>
        <translation>el enemigo %1 se divide en sí mismo, o en más de %2 enemigos</translation>
    </message>
    <message>
        <source>past the limit of %1 kinds in one list</source>
        <translation>supera el límite de %1 tipos por lista</translation>
    </message>
    <message>
        <source>the id %1 is used twice</source>
        <translation>el id %1 se usa dos veces</translation>
    </message>
    <message>
        <source>a tower has from 1 to %1 levels</source>
        <translation>una torre tiene de 1 a %1 niveles</translation>
    </message>
    <message>
        <source>a tower has at most %1 specialisations</source>
        <translation>una torre tiene como máximo %1 especializaciones</translation>
    </message>
    <message>
        <source>&quot;least&quot; is more than &quot;most&quot;</source>
        <translation>&quot;least&quot; es mayor que &quot;most&quot;</translation>
    </message>
    <message>
        <source>past the limit of %1 waves</source>
        <translation>supera el límite de %1 oleadas</translation>
    </message>
    <message>
        <source>wave %1 goes past the limit of %2 enemies</source>
        <translation>la oleada %1 supera el límite de %2 enemigos</translation>
    </message>
    <message>
        <source>the columns must be wave, event, count, enemy and the interval in milliseconds</source>
        <translation>las columnas deben ser oleada, evento, cantidad, enemigo e intervalo en milisegundos</translation>
    </message>
    <message>
        <source>this line is no event, and is taken for a title</source>
        <translation>esta línea no es un evento y se toma como título</translation>
    </message>
    <message>
        <source>expected &quot;spawn&quot; or &quot;delay&quot; after the wave, not %1</source>
        <translation>se esperaba &quot;spawn&quot; o &quot;delay&quot; tras la oleada, no %1</translation>
    </message>
    <message>
        <source>a delay is written wave,delay,ms</source>
        <translation>una espera se escribe oleada,delay,ms</translation>
    </message>
    <message>
        <source>the delay</source>
        <translation>la espera</translation>
    </message>
    <message>
        <source>a spawn is written wave,spawn,count,enemy,interval-ms[,start]</source>
        <translation>una aparición se escribe oleada,spawn,cantidad,enemigo,intervalo-ms[,inicio]</translation>
    </message>
    <message>
        <source>the count</source>
        <translation>la cantidad</translation>
    </message>
    <message>
        <source>the interval</source>
        <translation>el intervalo</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>el inicio</translation>
    </message>
    <message>
        <source>the wave</source>
        <translation>la oleada</translation>
    </message>
    <message>
        <source>no line here is a spawn or a delay</source>
        <translation>ninguna línea es un spawn ni un delay</translation>
    </message>
    <message>
        <source>the waves are not numbered 1, 2, 3: wave %1 is played as wave %2</source>
        <translation>las oleadas no están numeradas 1, 2, 3: la oleada %1 se juega como la %2</translation>
    </message>
    <message>
        <source>the file is damaged or cut short</source>
        <translation>el archivo está dañado o incompleto</translation>
    </message>
    <message>
        <source>not a Ravelin save or replay, or damaged at its start</source>
        <translation>no es una partida ni una repetición de Ravelin, o su comienzo está dañado</translation>
    </message>
    <message>
        <source>the file is damaged: its checksum does not match</source>
        <translation>el archivo está dañado: su suma de verificación no coincide</translation>
    </message>
    <message>
        <source>the file is past the limit of %1 MiB</source>
        <translation>el archivo supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>not a regular file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>el archivo no existe</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>no se puede leer: %1</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>no se puede escribir: %1</translation>
    </message>
    <message>
        <source>expected a file of format %1, not %2</source>
        <translation>se esperaba un archivo de formato %1, no %2</translation>
    </message>
    <message>
        <source>the version must be a whole number from 1</source>
        <translation>la versión debe ser un número entero a partir de 1</translation>
    </message>
    <message>
        <source>written by a newer release of Ravelin (format version %1; this release reads up to %2)</source>
        <translation>creado con una versión más reciente de Ravelin (formato %1; esta versión lee hasta el %2)</translation>
    </message>
    <message>
        <source>the field %1 is given twice</source>
        <translation>el campo %1 aparece dos veces</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>JSON no válido: %1</translation>
    </message>
    <message>
        <source>%1 is not a shipped rule set: they are %2</source>
        <translation>%1 no es un reglamento incluido; los incluidos son %2</translation>
    </message>
    <message>
        <source>the rule sets extend each other in a circle, or more than %1 deep</source>
        <translation>los reglamentos se extienden unos a otros en círculo, o en más de %1 niveles</translation>
    </message>
    <message>
        <source>a siege has no waves to balance</source>
        <translation>un asedio no tiene oleadas que equilibrar</translation>
    </message>
    <message>
        <source>Wave %1 is a spike: it takes far more lives than those before it.</source>
        <translation>La oleada %1 es un pico: quita muchas más vidas que las anteriores.</translation>
    </message>
    <message>
        <source>%1 alone wins.</source>
        <translation>Basta con %1 para ganar.</translation>
    </message>
    <message>
        <source>No winning game used the pad at %1,%2.</source>
        <translation>Ninguna partida ganada usó la base en %1,%2.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1 debe ser un número entero de %2 a %3, no %4</translation>
    </message>
    <message>
        <source>The rule set has no tower %1.</source>
        <translation>El reglamento no tiene la torre %1.</translation>
    </message>
    <message>
        <source>the choice</source>
        <translation>la opción</translation>
    </message>
    <message>
        <source>The rule set has no ability %1.</source>
        <translation>El reglamento no tiene la habilidad %1.</translation>
    </message>
    <message>
        <source>The rule set has no enemy %1.</source>
        <translation>El reglamento no tiene el enemigo %1.</translation>
    </message>
    <message>
        <source>chapter %1</source>
        <translation>capítulo %1</translation>
    </message>
    <message>
        <source>The expert wins every level on every difficulty.</source>
        <translation>El experto gana todos los niveles en todas las dificultades.</translation>
    </message>
    <message>
        <source>Three clearly different builds win each level.</source>
        <translation>Tres defensas claramente distintas ganan cada nivel.</translation>
    </message>
    <message>
        <source>In the second half no kind of tower wins alone.</source>
        <translation>En la segunda mitad, ningún tipo de torre gana solo.</translation>
    </message>
    <message>
        <source>Every tower and specialisation is in some best game.</source>
        <translation>Cada torre y especialización aparece en alguna de las mejores partidas.</translation>
    </message>
    <message>
        <source>The novice wins the first levels on easy.</source>
        <translation>El novato gana los primeros niveles en fácil.</translation>
    </message>
    <message>
        <source>The novice loses the last levels on hard.</source>
        <translation>El novato pierde los últimos niveles en difícil.</translation>
    </message>
    <message>
        <source>Difficulty rises without spikes.</source>
        <translation>La dificultad sube sin picos.</translation>
    </message>
    <message>
        <source>A loss is gradual.</source>
        <translation>La derrota es gradual.</translation>
    </message>
    <message>
        <source>Each enemy first comes alone and in small numbers.</source>
        <translation>Cada enemigo llega primero solo y en poca cantidad.</translation>
    </message>
    <message>
        <source>cannot be written: there is no room for a temporary file</source>
        <translation>no se puede escribir: no hay espacio para un archivo temporal</translation>
    </message>
    <message>
        <source>is damaged, and cannot be set aside: %1</source>
        <translation>está dañado y no se puede apartar: %1</translation>
    </message>
    <message>
        <source>the tilesets and templates, counted each time they are used, are past the limit of %1 MiB</source>
        <translation>los conjuntos de patrones y las plantillas, contados cada vez que se usan, superan el límite de %1 MiB</translation>
    </message>
    <message>
        <source>the routes together are past the limit of %1 tiles</source>
        <translation>las rutas juntas superan el límite de %1 casillas</translation>
    </message>
    <message>
        <source>%1 is on another machine: name it by a relative path</source>
        <translation>%1 está en otro equipo: indícalo con una ruta relativa</translation>
    </message>
    <message>
        <source>It is damaged and has no whole backup, so the campaign starts afresh. It is kept as %1.</source>
        <translation>El archivo está dañado y no tiene una copia intacta, así que la campaña empieza de nuevo. Se conserva como %1.</translation>
    </message>
    <message>
        <source>Numbers and pace alone do not get there. Try other kinds of enemy, or change the money or the places to build.</source>
        <translation>La cantidad y el ritmo no bastan. Prueba otros tipos de enemigo, o cambia el dinero o los sitios para construir.</translation>
    </message>
</context>
<context>
    <name>ravelin::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
</context>
<context>
    <name>ravelin::Notice</name>
    <message>
        <source>…and %1 more.</source>
        <translation>…y %1 más.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>ravelin::OfferCard</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Oleada %1</translation>
    </message>
</context>
<context>
    <name>ravelin::OfferGrid</name>
    <message>
        <source>Shift-click sends five.</source>
        <translation>Mayús+clic envía cinco.</translation>
    </message>
</context>
<context>
    <name>ravelin::PauseMenu</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Cargar</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation>Enciclopedia</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaña</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>Menú principal</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ravelin::PlayScreen</name>
    <message>
        <source>Fit the map (%1). The wheel zooms; dragging pans.</source>
        <translation>Encuadrar el mapa (%1). La rueda hace zoom; arrastra para moverte.</translation>
    </message>
    <message>
        <source>Show the distance map (%1)</source>
        <translation>Mostrar el mapa de distancias (%1)</translation>
    </message>
    <message>
        <source>Wound back to before your last order. %1 plays on; the timeline leads forward again.</source>
        <translation>Volviste a antes de tu última orden. %1 reanuda; con la línea de tiempo avanzas de nuevo.</translation>
    </message>
    <message>
        <source>The last wave</source>
        <translation>La última oleada</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Oleada %1</translation>
    </message>
    <message>
        <source>Turned back three times, a walker now climbs over towers.</source>
        <translation>Tras dar media vuelta tres veces, un caminante ya trepa las torres.</translation>
    </message>
    <message>
        <source>The rest of the wall was not built.</source>
        <translation>El resto del muro no se construyó.</translation>
    </message>
</context>
<context>
    <name>ravelin::PlayTool</name>
    <message>
        <source>This tower comes with wave %1.</source>
        <translation>Esta torre llega con la oleada %1.</translation>
    </message>
</context>
<context>
    <name>ravelin::PlaytestPanel</name>
    <message>
        <source>Starting lives left</source>
        <translation>Vidas iniciales restantes</translation>
    </message>
    <message>
        <source>Watch a win</source>
        <translation>Ver victoria</translation>
    </message>
    <message>
        <source>Balance waves…</source>
        <translation>Equilibrar…</translation>
    </message>
    <message>
        <source>This level cannot be played yet</source>
        <translation>Este nivel aún no se puede jugar</translation>
    </message>
    <message>
        <source>Balance the waves</source>
        <translation>Equilibrar las oleadas</translation>
    </message>
    <message>
        <source>The waves are rescaled until the bots&apos; results fit.
Easy: a novice usually wins.
Normal: an average player usually wins, and a novice does not.
Hard: only an expert usually wins.</source>
        <translation>Las oleadas se ajustan hasta que cuadran los resultados de los bots.
Fácil: un novato suele ganar.
Normal: un jugador medio suele ganar, y un novato no.
Difícil: solo un experto suele ganar.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The waves already fit, so there is nothing to change.</source>
        <translation>Las oleadas ya están equilibradas: no hay nada que cambiar.</translation>
    </message>
    <message>
        <source>Balanced waves</source>
        <translation>Oleadas equilibradas</translation>
    </message>
    <message>
        <source>The nearest waves that were found</source>
        <translation>Las oleadas que más se acercan</translation>
    </message>
    <message>
        <source>Health of each wave: before (dashed) and after</source>
        <translation>Salud por oleada: antes (línea discontinua) y después</translation>
    </message>
    <message>
        <source>Lives, before</source>
        <translation>Vidas, antes</translation>
    </message>
    <message>
        <source>Lives, after</source>
        <translation>Vidas, después</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>No win yet</source>
        <translation>Aún sin victorias</translation>
    </message>
    <message>
        <source>No win found</source>
        <translation>Sin victorias</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Se puede ganar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Balancing…</source>
        <translation>Equilibrando…</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Jugando…</translation>
    </message>
    <message>
        <source>Can it be won?</source>
        <translation>¿Se puede ganar?</translation>
    </message>
    <message>
        <source>Bots of three skills play your level.</source>
        <translation>Bots de tres destrezas juegan tu nivel.</translation>
    </message>
    <message>
        <source>Stale: the level has changed since.</source>
        <translation>Desactualizado: el nivel cambió.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s) on normal.</source>
        <translation>
            <numerusform>Según %Ln partida en normal.</numerusform>
            <numerusform>Según %Ln partidas en normal.</numerusform>
        </translation>
    </message>
    <message>
        <source>Esc or an edit stops it.</source>
        <translation>Esc o una edición lo detiene.</translation>
    </message>
</context>
<context>
    <name>ravelin::Playtester</name>
    <message>
        <source>Balancing has stopped, because the level was edited.</source>
        <translation>El equilibrado se detuvo porque se editó el nivel.</translation>
    </message>
</context>
<context>
    <name>ravelin::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>None. F5 plays the level.</source>
        <translation>Ninguno. F5 inicia el nivel.</translation>
    </message>
</context>
<context>
    <name>ravelin::PropertiesSheet</name>
    <message>
        <source>Level properties</source>
        <translation>Propiedades del nivel</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Biome</source>
        <translation>Bioma</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Prado</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Desierto</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Nieve</translation>
    </message>
    <message>
        <source>Volcanic</source>
        <translation>Volcánico</translation>
    </message>
    <message>
        <source>Scenery seed</source>
        <translation>Semilla del paisaje</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Defensa</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Asedio</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Dinero</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Allowed towers</source>
        <translation>Torres permitidas</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>As in the rule set</source>
        <translation>Según el reglamento</translation>
    </message>
    <message>
        <source>The level&apos;s own</source>
        <translation>El propio del nivel</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De un archivo…</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Reglamento</translation>
    </message>
    <message>
        <source>Use a rule set</source>
        <translation>Usar un reglamento</translation>
    </message>
    <message>
        <source>Rule sets (*.json)</source>
        <translation>Reglamentos (*.json)</translation>
    </message>
    <message>
        <source>This rule set cannot be used</source>
        <translation>No se puede usar este reglamento</translation>
    </message>
</context>
<context>
    <name>ravelin::ResultScreen</name>
    <message>
        <source>Victory</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>The campaign is won, and the frontier is safe.</source>
        <translation>Ganaste la campaña: la frontera está a salvo.</translation>
    </message>
    <message>
        <source>Without a rewind</source>
        <translation>Sin rebobinar</translation>
    </message>
    <message>
        <source>Your best so far</source>
        <translation>Tu mejor marca</translation>
    </message>
    <message numerus="yes">
        <source>Keep %Ln life(s) for another star</source>
        <translation>
            <numerusform>Conserva %Ln vida para otra estrella</numerusform>
            <numerusform>Conserva %Ln vidas para otra estrella</numerusform>
        </translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Play on, endlessly</source>
        <translation>Seguir sin fin</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Rebobinar</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaña</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>Menú principal</translation>
    </message>
    <message>
        <source>The rival&apos;s castle has fallen.</source>
        <translation>El castillo rival ha caído.</translation>
    </message>
    <message>
        <source>Your castle has fallen.</source>
        <translation>Tu castillo ha caído.</translation>
    </message>
    <message>
        <source>You held out to the end of wave %1.</source>
        <translation>Resististe hasta el final de la oleada %1.</translation>
    </message>
    <message>
        <source>The defence fell in wave %1.</source>
        <translation>La defensa cayó en la oleada %1.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Your castle</source>
        <translation>Tu castillo</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>The rival&apos;s</source>
        <translation>El del rival</translation>
    </message>
    <message>
        <source>Got through</source>
        <translation>Se colaron</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Bajas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
</context>
<context>
    <name>ravelin::RoadTool</name>
    <message>
        <source>No road can reach that cell.</source>
        <translation>Ningún camino puede llegar a esa casilla.</translation>
    </message>
    <message>
        <source>Lay a road</source>
        <translation>Trazar un camino</translation>
    </message>
</context>
<context>
    <name>ravelin::RouteTool</name>
    <message>
        <source>Edit a route</source>
        <translation>Editar una ruta</translation>
    </message>
    <message>
        <source>Draw a route</source>
        <translation>Dibujar una ruta</translation>
    </message>
    <message>
        <source>Remove a route</source>
        <translation>Quitar una ruta</translation>
    </message>
</context>
<context>
    <name>ravelin::SaveList</name>
    <message>
        <source>★ Won without a rewind</source>
        <translation>★ Victoria sin rebobinar</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Lost in wave %1</source>
        <translation>Derrota en la oleada %1</translation>
    </message>
    <message>
        <source>Wave %1 of %2</source>
        <translation>Oleada %1 de %2</translation>
    </message>
    <message>
        <source>%1 · Lives %2 · Money %3</source>
        <translation>%1 · Vidas %2 · Dinero %3</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Partidas guardadas</translation>
    </message>
    <message>
        <source>It is damaged, but has a backup to load.</source>
        <translation>Está dañado, pero se puede cargar su copia.</translation>
    </message>
</context>
<context>
    <name>ravelin::SaveSheet</name>
    <message>
        <source>Save the game</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>ravelin::Selection</name>
    <message>
        <source>Move tiles</source>
        <translation>Mover casillas</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>ravelin::Settings</name>
    <message>
        <source>Your settings were damaged</source>
        <translation>Tus ajustes estaban dañados</translation>
    </message>
    <message>
        <source>Those that could be read are in use. The damaged file is kept as %1.</source>
        <translation>Se usan los que se pudieron leer. El archivo dañado se conserva como %1.</translation>
    </message>
    <message>
        <source>Your settings cannot be read</source>
        <translation>No se pueden leer tus ajustes</translation>
    </message>
    <message>
        <source>Your settings were not saved</source>
        <translation>No se guardaron tus ajustes</translation>
    </message>
</context>
<context>
    <name>ravelin::SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation>Efectos de sonido</translation>
    </message>
    <message>
        <source>Interface scale</source>
        <translation>Escala de interfaz</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Hints in play</source>
        <translation>Consejos al jugar</translation>
    </message>
    <message>
        <source>Turning them off and on again shows them all anew.</source>
        <translation>Si los desactivas y reactivas, se muestran todos de nuevo.</translation>
    </message>
    <message>
        <source>All effects</source>
        <translation>Todos los efectos</translation>
    </message>
    <message>
        <source>Post effects</source>
        <translation>Posprocesado</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>Resplandor</translation>
    </message>
    <message>
        <source>Tone mapping</source>
        <translation>Mapeo de tonos</translation>
    </message>
    <message>
        <source>Chromatic aberration</source>
        <translation>Aberración cromática</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Baja</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alta</translation>
    </message>
    <message>
        <source>Comfort</source>
        <translation>Comodidad</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Reducir movimiento</translation>
    </message>
    <message>
        <source>Colour-blind palette</source>
        <translation>Paleta para daltónicos</translation>
    </message>
    <message>
        <source>The machines came to party</source>
        <translation>Las máquinas vienen de fiesta</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secreto</translation>
    </message>
    <message>
        <source>Something is hiding here</source>
        <translation>Aquí se esconde algo</translation>
    </message>
</context>
<context>
    <name>ravelin::ShopDialog</name>
    <message>
        <source>Build a tower</source>
        <translation>Construir una torre</translation>
    </message>
    <message>
        <source>Point at one to see its range.</source>
        <translation>Señala una para ver su alcance.</translation>
    </message>
</context>
<context>
    <name>ravelin::SkillResults</name>
    <message>
        <source>wins %1%</source>
        <translation>gana %1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 · falls in %2</source>
        <translation>%1 · cae en la %2</translation>
    </message>
</context>
<context>
    <name>ravelin::StarRow</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ravelin::StatTable</name>
    <message>
        <source>→ %1</source>
        <translation>→ %1</translation>
    </message>
</context>
<context>
    <name>ravelin::StatusPanel</name>
    <message>
        <source>Your castle</source>
        <translation>Tu castillo</translation>
    </message>
    <message>
        <source>The rival&apos;s castle</source>
        <translation>Castillo rival</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Oleada</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Dinero</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Save, load or leave (Esc)</source>
        <translation>Guardar, cargar o salir (Esc)</translation>
    </message>
    <message>
        <source>Pause (%1)</source>
        <translation>Pausa (%1)</translation>
    </message>
    <message>
        <source>Speed: %1 is faster, %2 is slower</source>
        <translation>Velocidad: %1 acelera, %2 frena</translation>
    </message>
    <message>
        <source>Winner!</source>
        <translation>¡Victoria!</translation>
    </message>
    <message>
        <source>Defeated</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>Colocando</translation>
    </message>
    <message>
        <source>Awaiting start</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Wave in progress</source>
        <translation>Oleada en curso</translation>
    </message>
    <message>
        <source>Troops at %1</source>
        <translation>Tropas al %1</translation>
    </message>
    <message>
        <source>Siege in progress</source>
        <translation>Asedio en curso</translation>
    </message>
    <message>
        <source>+%1/s</source>
        <translation>+%1/s</translation>
    </message>
    <message>
        <source>%1 / ∞</source>
        <translation>%1 / ∞</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
</context>
<context>
    <name>ravelin::StrokeTool</name>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Paint: %1</source>
        <translation>Pintar: %1</translation>
    </message>
</context>
<context>
    <name>ravelin::TileModel</name>
    <message>
        <source>%1 is not a tile code. They are 0, and 2 to 12.</source>
        <translation>%1 no es un código de terreno. Los códigos son 0 y de 2 a 12.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Camino</translation>
    </message>
    <message>
        <source>Buildable</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>Barro</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roca</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Bosque</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
</context>
<context>
    <name>ravelin::TilePalette</name>
    <message>
        <source>Tiles</source>
        <translation>Terrenos</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>Código %1</translation>
    </message>
    <message>
        <source>Walk weight %1</source>
        <translation>Costo de paso: %1</translation>
    </message>
    <message>
        <source>Nothing walks here</source>
        <translation>Nadie camina por aquí</translation>
    </message>
    <message>
        <source>Towers can stand here</source>
        <translation>Admite torres</translation>
    </message>
</context>
<context>
    <name>ravelin::TimelineBar</name>
    <message>
        <source>Take over from here</source>
        <translation>Tomar el control</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>This release plays differently from the record, first seen at %1. It is put back on course at each wave.</source>
        <translation>En esta versión, la partida difiere de la grabación a partir de %1. Se corrige en cada oleada.</translation>
    </message>
    <message>
        <source>Drag to any moment</source>
        <translation>Arrastra a cualquier momento</translation>
    </message>
    <message>
        <source>%1 plays on from here, and forgets what came later</source>
        <translation>%1 reanuda desde aquí y descarta lo posterior</translation>
    </message>
    <message>
        <source>Drag back to any moment and play on from there · %1 takes back an order</source>
        <translation>Arrastra a cualquier momento y sigue desde ahí · %1 deshace una orden</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
</context>
<context>
    <name>ravelin::ToolBox</name>
    <message>
        <source>Drag to paint. Shift draws a line. A right click picks the tile.</source>
        <translation>Arrastra para pintar. Mayús traza una línea. El clic derecho copia el terreno.</translation>
    </message>
    <message>
        <source>Drag out a line.</source>
        <translation>Arrastra para trazar una línea.</translation>
    </message>
    <message>
        <source>Drag out a rectangle. With Shift, only its outline.</source>
        <translation>Arrastra para trazar un rectángulo. Con Mayús, solo el borde.</translation>
    </message>
    <message>
        <source>Click to fill a region.</source>
        <translation>Haz clic para rellenar una región.</translation>
    </message>
    <message>
        <source>Drag to erase to ground. Shift draws a line.</source>
        <translation>Arrastra para dejar solo suelo. Mayús traza una línea.</translation>
    </message>
    <message>
        <source>Click where the road begins, then where it ends.</source>
        <translation>Haz clic donde empieza el camino y luego donde acaba.</translation>
    </message>
    <message>
        <source>Drag to select, and drag the selection to move it. Shift adds.</source>
        <translation>Arrastra para seleccionar, y arrastra la selección para moverla. Mayús añade.</translation>
    </message>
    <message>
        <source>Click to select a region, and drag it to move it. Shift adds.</source>
        <translation>Haz clic para seleccionar una región y arrástrala para moverla. Mayús añade.</translation>
    </message>
    <message>
        <source>Click point by point; Enter ends. Drag a point or a line. A right click removes it.</source>
        <translation>Haz clic punto a punto; Enter termina. Arrastra un punto o una línea. El clic derecho los quita.</translation>
    </message>
    <message>
        <source>Drag out a town. The wheel resizes it, and with the right button held, its zone.</source>
        <translation>Arrastra para crear un pueblo. La rueda cambia su tamaño; con el botón derecho, el de su zona.</translation>
    </message>
</context>
<context>
    <name>ravelin::ToolStrip</name>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Simetría</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Lay a road</source>
        <translation>Trazar camino</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Varita</translation>
    </message>
    <message>
        <source>Draw a route</source>
        <translation>Dibujar ruta</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Pueblo</translation>
    </message>
    <message>
        <source>Size </source>
        <translation>Grosor </translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Grosor del pincel</translation>
    </message>
    <message>
        <source>Brush size ([ and ])</source>
        <translation>Grosor del pincel ([ y ])</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>Pincel más grueso</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>Pincel más fino</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>Sin simetría</translation>
    </message>
    <message>
        <source>Mirror left and right</source>
        <translation>Espejo horizontal</translation>
    </message>
    <message>
        <source>Mirror top and bottom</source>
        <translation>Espejo vertical</translation>
    </message>
    <message>
        <source>Mirror both ways</source>
        <translation>Espejo doble</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Media vuelta</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Cuarto de vuelta</translation>
    </message>
</context>
<context>
    <name>ravelin::TownPanel</name>
    <message>
        <source>The goal is a town</source>
        <translation>La meta es un pueblo</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
    <message>
        <source>Place the town</source>
        <translation>Colocar el pueblo</translation>
    </message>
    <message>
        <source>Remove the town</source>
        <translation>Quitar el pueblo</translation>
    </message>
    <message>
        <source>Change the town</source>
        <translation>Cambiar el pueblo</translation>
    </message>
</context>
<context>
    <name>ravelin::TownTool</name>
    <message>
        <source>Move the town</source>
        <translation>Mover el pueblo</translation>
    </message>
    <message>
        <source>Place the town</source>
        <translation>Colocar el pueblo</translation>
    </message>
    <message>
        <source>Resize the exclusion zone</source>
        <translation>Redimensionar la zona de exclusión</translation>
    </message>
    <message>
        <source>Resize the town</source>
        <translation>Redimensionar el pueblo</translation>
    </message>
</context>
<context>
    <name>ravelin::UpgradeDialog</name>
    <message>
        <source>Level %1 of %2</source>
        <translation>Nivel %1 de %2</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primero</translation>
    </message>
    <message>
        <source>Fires on the enemy nearest its goal</source>
        <translation>Dispara al enemigo más cercano a su meta</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Último</translation>
    </message>
    <message>
        <source>Fires on the enemy furthest from its goal</source>
        <translation>Dispara al enemigo más alejado de su meta</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Cercano</translation>
    </message>
    <message>
        <source>Fires on the enemy nearest the tower</source>
        <translation>Dispara al enemigo más cercano a la torre</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>Fuerte</translation>
    </message>
    <message>
        <source>Fires on the enemy with the most health</source>
        <translation>Dispara al enemigo con más salud</translation>
    </message>
    <message>
        <source>Weakest</source>
        <translation>Débil</translation>
    </message>
    <message>
        <source>Fires on the enemy with the least health</source>
        <translation>Dispara al enemigo con menos salud</translation>
    </message>
    <message>
        <source>Upgrade · %1</source>
        <translation>Mejorar · %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 earned</source>
        <translation>Ha generado %1</translation>
    </message>
    <message>
        <source>Lives given: %1</source>
        <translation>Vidas dadas: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln kill(s) · %1 damage dealt</source>
        <translation>
            <numerusform>%Ln baja · %1 de daño</numerusform>
            <numerusform>%Ln bajas · %1 de daño</numerusform>
        </translation>
    </message>
    <message>
        <source>Sell · %1</source>
        <translation>Vender · %1</translation>
    </message>
</context>
<context>
    <name>ravelin::WaitNote</name>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
</context>
<context>
    <name>ravelin::WaveChart</name>
    <message>
        <source>Health and income of each wave</source>
        <translation>Salud e ingresos de cada oleada</translation>
    </message>
    <message>
        <source>Health is drawn on a square-root scale, so that early waves show.</source>
        <translation>La salud usa una escala de raíz cuadrada para que se vean las primeras oleadas.</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Oleada %1</translation>
    </message>
    <message>
        <source>Each wave</source>
        <translation>Cada oleada</translation>
    </message>
    <message>
        <source>▮ Health %1</source>
        <translation>▮ Salud %1</translation>
    </message>
    <message>
        <source>▮ Health</source>
        <translation>▮ Salud</translation>
    </message>
    <message>
        <source>— Income %1</source>
        <translation>— Ingresos %1</translation>
    </message>
    <message>
        <source>— Income</source>
        <translation>— Ingresos</translation>
    </message>
</context>
<context>
    <name>ravelin::WaveModel</name>
    <message>
        <source>Edit wave %1</source>
        <translation>Editar oleada %1</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>By turns</source>
        <translation>Por turnos</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>Inicio %1</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Oleada</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Enemigo</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cant.</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervalo</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>Aparición</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Espera</translation>
    </message>
</context>
<context>
    <name>ravelin::WavePanel</name>
    <message>
        <source>Copy them here to edit</source>
        <translation>Copiarlas aquí para editar</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Oleada</translation>
    </message>
    <message>
        <source>Add a wave after this one</source>
        <translation>Añadir una oleada después de esta</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>Aparición</translation>
    </message>
    <message>
        <source>Add a spawn to this wave</source>
        <translation>Añadir una aparición a esta oleada</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Espera</translation>
    </message>
    <message>
        <source>Add a delay to this wave</source>
        <translation>Añadir una espera a esta oleada</translation>
    </message>
    <message>
        <source>Duplicate the selected events, or the wave if all of it is selected</source>
        <translation>Duplicar los eventos seleccionados, o la oleada si está toda seleccionada</translation>
    </message>
    <message>
        <source>Move the event up, or the wave if all of it is selected</source>
        <translation>Subir el evento, o la oleada si está toda seleccionada</translation>
    </message>
    <message>
        <source>Move the event down, or the wave if all of it is selected</source>
        <translation>Bajar el evento, o la oleada si está toda seleccionada</translation>
    </message>
    <message>
        <source>Remove the selected events</source>
        <translation>Quitar los eventos seleccionados</translation>
    </message>
    <message>
        <source>Fill a range of waves by a growth rule</source>
        <translation>Rellenar una serie de oleadas con una regla de crecimiento</translation>
    </message>
    <message>
        <source>Copy the rule set&apos;s waves</source>
        <translation>Copiar las oleadas del reglamento</translation>
    </message>
    <message>
        <source>Add a wave</source>
        <translation>Añadir una oleada</translation>
    </message>
    <message>
        <source>Add an event</source>
        <translation>Añadir un evento</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Reordenar</translation>
    </message>
    <message>
        <source>Remove events</source>
        <translation>Quitar eventos</translation>
    </message>
    <message>
        <source>A siege has no waves: the rival sends troops.</source>
        <translation>Un asedio no tiene oleadas: el rival envía tropas.</translation>
    </message>
    <message>
        <source>With no waves of its own, the level plays its rule set&apos;s %1.</source>
        <translation>Sin oleadas propias, el nivel usa las de su reglamento (%1).</translation>
    </message>
</context>
<context>
    <name>ravelin::WavePreview</name>
    <message>
        <source>×%1</source>
        <translation>×%1</translation>
    </message>
    <message>
        <source>No more waves</source>
        <translation>No hay más oleadas</translation>
    </message>
    <message>
        <source>No enemies</source>
        <translation>Sin enemigos</translation>
    </message>
</context>
<context>
    <name>ravelin::WaveTable</name>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Wave events</source>
        <translation>Eventos de las oleadas</translation>
    </message>
</context>
<context>
    <name>ravelin::Widgets</name>
    <message>
        <source>%1M</source>
        <comment>millions</comment>
        <translation>%1&#xa0;M</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
</TS>
