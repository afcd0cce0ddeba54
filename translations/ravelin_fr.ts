<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>data</name>
    <message>
        <source>Cinder Keep</source>
        <translation>Fort-Braise</translation>
    </message>
    <message>
        <source>Two castles in a ring of fire. Build, send troops, and bring the other one down.</source>
        <translation>Deux châteaux dans un cercle de feu. Bâtissez, envoyez des troupes et abattez l’autre.</translation>
    </message>
    <message>
        <source>Frosthollow</source>
        <translation>Combegivre</translation>
    </message>
    <message>
        <source>Long Meadow</source>
        <translation>Longpré</translation>
    </message>
    <message>
        <source>Mill Road</source>
        <translation>Route du Moulin</translation>
    </message>
    <message>
        <source>Machines are on the road to the old mill. Hold the keep through forty waves.</source>
        <translation>Les machines marchent sur le vieux moulin. Tenez le donjon pendant quarante vagues.</translation>
    </message>
    <message>
        <source>Serpent Dunes</source>
        <translation>Dunes du Serpent</translation>
    </message>
    <message>
        <source>Slicers race along a road that loops over itself. Tanks neither upgrade nor sell.</source>
        <translation>Les fendeurs filent sur une route qui se recoupe. Les chars ne s’améliorent ni ne se vendent.</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Char</translation>
    </message>
    <message>
        <source>One shot a second at short range.</source>
        <translation>Un tir par seconde, à courte portée.</translation>
    </message>
    <message>
        <source>Super tank</source>
        <translation>Superchar</translation>
    </message>
    <message>
        <source>Twice as fast, three times as hard, and further.</source>
        <translation>Deux fois plus vite, trois fois plus fort, et plus loin.</translation>
    </message>
    <message>
        <source>Slicer</source>
        <translation>Fendeur</translation>
    </message>
    <message>
        <source>Small and quick.</source>
        <translation>Petit et rapide.</translation>
    </message>
    <message>
        <source>Superslicer</source>
        <translation>Superfendeur</translation>
    </message>
    <message>
        <source>Splits into two slicers.</source>
        <translation>Se scinde en deux fendeurs.</translation>
    </message>
    <message>
        <source>Megaslicer</source>
        <translation>Mégafendeur</translation>
    </message>
    <message>
        <source>Splits into two superslicers.</source>
        <translation>Se scinde en deux superfendeurs.</translation>
    </message>
    <message>
        <source>Apexslicer</source>
        <translation>Archifendeur</translation>
    </message>
    <message>
        <source>Slow and tough. Splits into four megaslicers.</source>
        <translation>Lent et robuste. Se scinde en quatre mégafendeurs.</translation>
    </message>
    <message>
        <source>Airstrike</source>
        <translation>Raid aérien</translation>
    </message>
    <message>
        <source>A plane crosses the map through the cell, by turns across and down, and drops bombs.</source>
        <translation>Un avion bombarde la carte en passant par la case, tour à tour en largeur et en hauteur.</translation>
    </message>
    <message>
        <source>Rapid fire</source>
        <translation>Mitrailleuse</translation>
    </message>
    <message>
        <source>Fast, weak and cheap. Hits walkers and flyers.</source>
        <translation>Rapide, faible, pas chère. Touche marcheurs et volants.</translation>
    </message>
    <message>
        <source>Hailstorm</source>
        <translation>Grêle d’acier</translation>
    </message>
    <message>
        <source>Fires on three enemies at once.</source>
        <translation>Tire sur trois ennemis à la fois.</translation>
    </message>
    <message>
        <source>Shredder</source>
        <translation>Déchiqueteur</translation>
    </message>
    <message>
        <source>Tears armour: its target takes more damage from everything.</source>
        <translation>Lacère le blindage&#xa0;: sa cible subit plus de dégâts de toute source.</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>Canon</translation>
    </message>
    <message>
        <source>Damages everything near the hit. Cannot hit flyers.</source>
        <translation>Frappe tout autour de l’impact. Ne touche pas les volants.</translation>
    </message>
    <message>
        <source>Mortar</source>
        <translation>Mortier</translation>
    </message>
    <message>
        <source>Slow, far-reaching shells with a huge blast.</source>
        <translation>Obus lents, à longue portée et au souffle énorme.</translation>
    </message>
    <message>
        <source>Firebomb</source>
        <translation>Incendiaire</translation>
    </message>
    <message>
        <source>Leaves the ground burning.</source>
        <translation>Laisse le sol en flammes.</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Givre</translation>
    </message>
    <message>
        <source>Slows everything in its radius.</source>
        <translation>Ralentit tout dans son rayon.</translation>
    </message>
    <message>
        <source>Deep freeze</source>
        <translation>Grand gel</translation>
    </message>
    <message>
        <source>Every few seconds, freezes everything near it almost solid.</source>
        <translation>À quelques secondes d’intervalle, fige presque tout ce qui l’entoure.</translation>
    </message>
    <message>
        <source>Brittle frost</source>
        <translation>Gel mordant</translation>
    </message>
    <message>
        <source>What it slows also takes more damage.</source>
        <translation>Ce qu’il ralentit subit plus de dégâts.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Foudre</translation>
    </message>
    <message>
        <source>Strikes one enemy and jumps to two more.</source>
        <translation>Frappe un ennemi et rebondit sur deux autres.</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Orage</translation>
    </message>
    <message>
        <source>Jumps on through a whole crowd.</source>
        <translation>Rebondit dans toute une foule.</translation>
    </message>
    <message>
        <source>Overload</source>
        <translation>Surcharge</translation>
    </message>
    <message>
        <source>A massive bolt that stuns, and shatters shields.</source>
        <translation>Un éclair massif qui étourdit et brise les boucliers.</translation>
    </message>
    <message>
        <source>High calibre</source>
        <translation>Gros calibre</translation>
    </message>
    <message>
        <source>Very slow, massive damage. The tank killer.</source>
        <translation>Très lent, dégâts massifs. Le tueur de chars.</translation>
    </message>
    <message>
        <source>Railgun</source>
        <translation>Canon à rails</translation>
    </message>
    <message>
        <source>Hits at once, from across the map.</source>
        <translation>Touche aussitôt, à travers la carte.</translation>
    </message>
    <message>
        <source>Demolisher</source>
        <translation>Démolisseur</translation>
    </message>
    <message>
        <source>Its shells wreck everything around the target.</source>
        <translation>Ses obus ravagent tout autour de la cible.</translation>
    </message>
    <message>
        <source>Acid</source>
        <translation>Acide</translation>
    </message>
    <message>
        <source>Lobs a pool that eats at every walker inside it.</source>
        <translation>Projette une flaque qui ronge les marcheurs.</translation>
    </message>
    <message>
        <source>Tar</source>
        <translation>Goudron</translation>
    </message>
    <message>
        <source>Wide, lasting pools that also bog walkers down.</source>
        <translation>De larges flaques durables qui engluent les marcheurs.</translation>
    </message>
    <message>
        <source>Miasma</source>
        <translation>Miasme</translation>
    </message>
    <message>
        <source>A cloud around the tower that eats at everything, flyers too.</source>
        <translation>Un nuage autour de la tour qui ronge tout, même les volants.</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Trésorerie</translation>
    </message>
    <message>
        <source>Earns while a wave runs, and pays after each wave.</source>
        <translation>Rapporte pendant les vagues, et paie après chacune.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banque</translation>
    </message>
    <message>
        <source>Pays interest on your savings after each wave.</source>
        <translation>Verse des intérêts sur votre épargne après chaque vague.</translation>
    </message>
    <message>
        <source>Salvage yard</source>
        <translation>Ferrailleur</translation>
    </message>
    <message>
        <source>Kills near it pay double.</source>
        <translation>Les victimes proches valent double.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Infirmerie</translation>
    </message>
    <message>
        <source>Gives lives after each wave, with no ceiling.</source>
        <translation>Donne des vies après chaque vague, sans plafond.</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>Hôpital</translation>
    </message>
    <message>
        <source>Gives far more lives after each wave.</source>
        <translation>Donne bien plus de vies après chaque vague.</translation>
    </message>
    <message>
        <source>War banner</source>
        <translation>Étendard</translation>
    </message>
    <message>
        <source>Towers near it deal more damage.</source>
        <translation>Les tours proches frappent plus fort.</translation>
    </message>
    <message>
        <source>Flak</source>
        <translation>DCA</translation>
    </message>
    <message>
        <source>The answer to flyers. Cannot hit walkers.</source>
        <translation>La parade aux volants. Ignore les marcheurs.</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Missiles</translation>
    </message>
    <message>
        <source>Two long-range missiles that also hit walkers.</source>
        <translation>Deux missiles à longue portée, qui visent aussi les marcheurs.</translation>
    </message>
    <message>
        <source>Net launcher</source>
        <translation>Lance-filet</translation>
    </message>
    <message>
        <source>Tangles whole flights and drags them to a crawl.</source>
        <translation>Empêtre des escadrilles entières et les freine net.</translation>
    </message>
    <message>
        <source>Barricade</source>
        <translation>Barricade</translation>
    </message>
    <message>
        <source>A cheap block for mazes. A tower can be built over it.</source>
        <translation>Un bloc à bas prix pour labyrinthes. On peut y bâtir une tour.</translation>
    </message>
    <message>
        <source>Razor wire</source>
        <translation>Barbelés</translation>
    </message>
    <message>
        <source>Snags the walkers that brush past.</source>
        <translation>Accrochent les marcheurs qui les frôlent.</translation>
    </message>
    <message>
        <source>Brazier</source>
        <translation>Brasero</translation>
    </message>
    <message>
        <source>Scorches the walkers around it.</source>
        <translation>Brûle les marcheurs alentour.</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Marcheur</translation>
    </message>
    <message>
        <source>The plain one.</source>
        <translation>L’ennemi de base.</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>Flèche</translation>
    </message>
    <message>
        <source>Quick and frail.</source>
        <translation>Rapide et fragile.</translation>
    </message>
    <message>
        <source>Armoured</source>
        <translation>Cuirassé</translation>
    </message>
    <message>
        <source>Slow and strong.</source>
        <translation>Lent et solide.</translation>
    </message>
    <message>
        <source>The boss. Bring high calibre.</source>
        <translation>Le boss. Sortez le gros calibre.</translation>
    </message>
    <message>
        <source>Splits into four megaslicers.</source>
        <translation>Se scinde en quatre mégafendeurs.</translation>
    </message>
    <message>
        <source>Flyer</source>
        <translation>Volant</translation>
    </message>
    <message>
        <source>Flies straight over any maze.</source>
        <translation>Survole tous les labyrinthes.</translation>
    </message>
    <message>
        <source>Shielded</source>
        <translation>Pavoisier</translation>
    </message>
    <message>
        <source>Its shield grows back when it is left alone.</source>
        <translation>Son bouclier se recharge si on le laisse en paix.</translation>
    </message>
    <message>
        <source>Mender</source>
        <translation>Soigneur</translation>
    </message>
    <message>
        <source>Heals the others around it.</source>
        <translation>Soigne ceux qui l’entourent.</translation>
    </message>
    <message>
        <source>Carrier</source>
        <translation>Transporteur</translation>
    </message>
    <message>
        <source>A boss that drops walkers as it goes.</source>
        <translation>Un boss qui largue des marcheurs en chemin.</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lave</translation>
    </message>
    <message>
        <source>Burns walkers for a while. They go round it if they can.</source>
        <translation>Brûle les marcheurs un temps. Ils l’évitent s’ils le peuvent.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Eau</translation>
    </message>
    <message>
        <source>Slows walkers for a while. They go round it if they can.</source>
        <translation>Ralentit les marcheurs un temps. Ils l’évitent s’ils le peuvent.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Rocher</translation>
    </message>
    <message>
        <source>Blocks one cell for a while, if there is another way.</source>
        <translation>Bloque un temps une case, s’il existe un autre chemin.</translation>
    </message>
    <message>
        <source>Ashfall</source>
        <translation>Pluie de cendres</translation>
    </message>
    <message>
        <source>The town is already burning, and has few lives left. Health towers are cheap: mend it between the waves.</source>
        <translation>La ville brûle déjà et n’a plus guère de vies. Les infirmeries coûtent peu&#xa0;: soignez-la entre les vagues.</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Avalanche</translation>
    </message>
    <message>
        <source>There is no rest between waves. They pour down the mountain, and you build as they come.</source>
        <translation>Aucun répit entre les vagues. Elles dévalent la montagne, et vous bâtissez sous l’assaut.</translation>
    </message>
    <message>
        <source>Boomtown</source>
        <translation>Ruée vers l’or</translation>
    </message>
    <message>
        <source>The waves pay nothing here, but money towers are cheap. Invest early, and guard what you earn.</source>
        <translation>Ici, les vagues ne rapportent rien, mais les trésoreries coûtent peu. Investissez tôt et protégez vos gains.</translation>
    </message>
    <message>
        <source>Caravan Road</source>
        <translation>Piste des caravanes</translation>
    </message>
    <message>
        <source>Carriers unload walkers all along the road. Stop them early, or fight their whole cargo.</source>
        <translation>Les transporteurs sèment des marcheurs sur la route. Arrêtez-les tôt, ou affrontez toute leur cargaison.</translation>
    </message>
    <message>
        <source>Ember Bridge</source>
        <translation>Pont des Tisons</translation>
    </message>
    <message>
        <source>Lava burns whatever wades through it. Wall off the bridges, and the short way becomes the deadly one.</source>
        <translation>La lave brûle tout ce qui s’y aventure. Murez les ponts, et le raccourci devient mortel.</translation>
    </message>
    <message>
        <source>They tunnel up in three places at once. Ring the town with walls, and remember that flyers cross them.</source>
        <translation>Ils surgissent en trois points à la fois. Ceignez la ville de murs, sans oublier que les volants les franchissent.</translation>
    </message>
    <message>
        <source>Glacier Gates</source>
        <translation>Portes du Glacier</translation>
    </message>
    <message>
        <source>A siege in a blizzard, where the armies pass each other unseen. Only towers can stop the troops.</source>
        <translation>Un siège dans le blizzard, où les armées se croisent sans se voir. Seules les tours arrêtent les troupes.</translation>
    </message>
    <message>
        <source>Hazelwick</source>
        <translation>La Coudraie</translation>
    </message>
    <message>
        <source>Horde</source>
        <translation>Horde</translation>
    </message>
    <message>
        <source>More than ten thousand at once. Hold the three fords with blasts, pools and lightning.</source>
        <translation>Plus de dix mille à la fois. Tenez les trois gués à coups d’obus, de flaques et de foudre.</translation>
    </message>
    <message>
        <source>Strikes one enemy and leaps on through the crowd.</source>
        <translation>Frappe un ennemi et rebondit dans la foule.</translation>
    </message>
    <message>
        <source>Mite</source>
        <translation>Puceron</translation>
    </message>
    <message>
        <source>Feeble alone. It is never alone.</source>
        <translation>Faible s’il est seul. Il ne l’est jamais.</translation>
    </message>
    <message>
        <source>Gnat</source>
        <translation>Moucheron</translation>
    </message>
    <message>
        <source>Swarms over cannon fire and acid.</source>
        <translation>Survole en nuée les obus et l’acide.</translation>
    </message>
    <message>
        <source>Iron Parade</source>
        <translation>Parade de fer</translation>
    </message>
    <message>
        <source>Tanks, carriers and apexslicers march down the spiral, one giant after another. Bring your biggest guns.</source>
        <translation>Chars, transporteurs et archifendeurs descendent la spirale, géant après géant. Sortez l’artillerie lourde.</translation>
    </message>
    <message>
        <source>Kite Hill</source>
        <translation>Butte aux Milans</translation>
    </message>
    <message>
        <source>Flyers ignore the winding road and cut straight over the hill. Put flak under their line.</source>
        <translation>Les volants ignorent les lacets et coupent par la colline. Placez la DCA sous leur trajectoire.</translation>
    </message>
    <message>
        <source>Two gates and no road to keep them to. Wall the meadow into one maze for both, and mind the flyers.</source>
        <translation>Deux portes, et aucune route à suivre. Faites du pré un seul labyrinthe pour les deux, et gare aux volants.</translation>
    </message>
    <message>
        <source>The Old Foundry</source>
        <translation>La Vieille Fonderie</translation>
    </message>
    <message>
        <source>The furnaces jam rapid fire and lightning. Make do with shells, acid and frost.</source>
        <translation>Les fourneaux enrayent mitrailleuses et foudre. Contentez-vous d’obus, d’acide et de givre.</translation>
    </message>
    <message>
        <source>The Pay Chest</source>
        <translation>Le Trésor de guerre</translation>
    </message>
    <message>
        <source>This purse is all you will get, but towers sell at full price. Each wave waits while you rebuild for it.</source>
        <translation>Vous n’aurez que cette bourse, mais les tours se revendent au prix d’achat. Chaque vague attend que vous rebâtissiez.</translation>
    </message>
    <message>
        <source>The Rookery</source>
        <translation>Roc-aux-Corbeaux</translation>
    </message>
    <message>
        <source>An air raid on a mountain town. Flocks rise from every side, and a few heavy walkers punish those who only look up.</source>
        <translation>Une ville de montagne attaquée du ciel. Des nuées montent de partout, et quelques marcheurs lourds punissent qui garde le nez en l’air.</translation>
    </message>
    <message>
        <source>Seven Pillars</source>
        <translation>Les Sept Piliers</translation>
    </message>
    <message>
        <source>Only seven places to build. Raise each tower to its last level, and choose its specialisation well.</source>
        <translation>Sept socles seulement. Portez chaque tour à son dernier rang, et choisissez bien sa spécialité.</translation>
    </message>
    <message>
        <source>The Sheepfold</source>
        <translation>La Bergerie</translation>
    </message>
    <message>
        <source>There is no road here. Finish the old walls with cheap barricades, and make them walk the long way round.</source>
        <translation>Ici, pas de route. Complétez les vieux murs de barricades à bas prix, et imposez-leur le grand détour.</translation>
    </message>
    <message>
        <source>Skaters&apos; Eight</source>
        <translation>Le Huit du patineur</translation>
    </message>
    <message>
        <source>They skate a figure of eight at great speed, and pass the crossing three times. Slow them there.</source>
        <translation>Ils patinent en huit à toute allure et passent trois fois au croisement. Ralentissez-les là.</translation>
    </message>
    <message>
        <source>The Ravelin</source>
        <translation>Le Ravelin</translation>
    </message>
    <message>
        <source>The last stronghold. Everything they have comes through three gates, and the outwork is yours to finish.</source>
        <translation>Le dernier bastion. Toutes leurs forces déferlent par trois portes, et à vous d’achever l’ouvrage avancé.</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>Glace fragile</translation>
    </message>
    <message>
        <source>Twin Gates</source>
        <translation>Portes jumelles</translation>
    </message>
    <message>
        <source>Two gates take turns, and then open together. The pads between the roads reach both.</source>
        <translation>Deux portes alternent, puis s’ouvrent ensemble. Les socles entre les routes couvrent les deux.</translation>
    </message>
    <message>
        <source>Two Banks</source>
        <translation>Les Deux Rives</translation>
    </message>
    <message>
        <source>Your first siege: one bridge, two castles. Gather troops at a rally point, then charge across together.</source>
        <translation>Votre premier siège&#xa0;: un pont, deux châteaux. Massez vos troupes au point de ralliement, puis chargez.</translation>
    </message>
    <message>
        <source>Nothing can be built on the lakes. Close the dry crossings, and they must wade slowly past your guns.</source>
        <translation>On ne bâtit pas sur les lacs. Fermez les passages à sec&#xa0;: ils devront patauger devant vos canons.</translation>
    </message>
    <message>
        <source>They burrow up at the marks, in new places each wave. Fence the village in, and guard its two roads.</source>
        <translation>Ils sortent de terre aux marques, ailleurs à chaque vague. Clôturez le village et gardez ses deux routes.</translation>
    </message>
</context>
<context>
    <name>ravelin::Archivist</name>
    <message>
        <source>Autosave</source>
        <translation>Sauvegarde auto</translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation>La partie n’a pas été sauvegardée</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Sauvegardé.</translation>
    </message>
    <message>
        <source>The autosave failed. %1</source>
        <translation>La sauvegarde auto a échoué. %1</translation>
    </message>
    <message>
        <source>The replay was not saved</source>
        <translation>Le replay n’a pas été enregistré</translation>
    </message>
    <message>
        <source>Leave it all the same</source>
        <translation>Quitter quand même</translation>
    </message>
</context>
<context>
    <name>ravelin::ArrayView</name>
    <message>
        <source>Tile codes</source>
        <translation>Codes des tuiles</translation>
    </message>
</context>
<context>
    <name>ravelin::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
</context>
<context>
    <name>ravelin::BuyPanel</name>
    <message>
        <source>Troops</source>
        <translation>Troupes</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>Vague suivante</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Touche&#xa0;: %1</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bâtir</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Pouvoirs</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Rallier</translation>
    </message>
    <message>
        <source>Rally point (%1)</source>
        <translation>Point de ralliement (%1)</translation>
    </message>
    <message>
        <source>New troops gather there until you charge.</source>
        <translation>Les nouvelles troupes y attendent la charge.</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>Charge (%1)</source>
        <translation>Charge (%1)</translation>
    </message>
    <message>
        <source>Sends the gathered troops to the attack.</source>
        <translation>Lance les troupes ralliées à l’assaut.</translation>
    </message>
    <message>
        <source>The siege is on</source>
        <translation>Siège en cours</translation>
    </message>
    <message>
        <source>Begin the siege</source>
        <translation>Lancer le siège</translation>
    </message>
    <message>
        <source>Last wave</source>
        <translation>Dernière vague</translation>
    </message>
    <message>
        <source>Call now · +%1 bonus</source>
        <translation>Appeler · bonus +%1</translation>
    </message>
    <message>
        <source>Start wave %1</source>
        <translation>Lancer la vague %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln in the barracks</source>
        <translation>
            <numerusform>%Ln à la caserne</numerusform>
            <numerusform>%Ln à la caserne</numerusform>
        </translation>
    </message>
    <message>
        <source>in %1 s</source>
        <translation>dans %1&#xa0;s</translation>
    </message>
</context>
<context>
    <name>ravelin::CampaignMap</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>The Meadows</source>
        <translation>Les Prairies</translation>
    </message>
    <message>
        <source>The Dunes</source>
        <translation>Les Dunes</translation>
    </message>
    <message>
        <source>The Snows</source>
        <translation>Les Neiges</translation>
    </message>
    <message>
        <source>The Fires</source>
        <translation>Les Brasiers</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Open in the designer</source>
        <translation>Ouvrir dans l’éditeur</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <translation>Niveau %1 · %2</translation>
    </message>
    <message>
        <source>Win %1 to open this level.</source>
        <translation>Gagnez «&#xa0;%1&#xa0;» pour ouvrir ce niveau.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) · %1</source>
        <translation>
            <numerusform>%Ln vie · %1</numerusform>
            <numerusform>%Ln vies · %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a rewind</source>
        <translation>Sans rembobiner</translation>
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
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>Shots / s</source>
        <translation>Tirs / s</translation>
    </message>
    <message>
        <source>Damage / s</source>
        <translation>Dégâts / s</translation>
    </message>
    <message>
        <source>Pool / s</source>
        <translation>Flaque / s</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Souffle</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Cibles</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>Rebonds</translation>
    </message>
    <message>
        <source>Slows by</source>
        <translation>Ralentit de</translation>
    </message>
    <message>
        <source>Weakens by</source>
        <translation>Affaiblit de</translation>
    </message>
    <message>
        <source>Money / s</source>
        <translation>Argent / s</translation>
    </message>
    <message>
        <source>Money / wave</source>
        <translation>Argent / vague</translation>
    </message>
    <message>
        <source>Interest</source>
        <translation>Intérêts</translation>
    </message>
    <message>
        <source>Lives / wave</source>
        <translation>Vies / vague</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Bounty</source>
        <translation>Prime</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Santé</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Bouclier</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Takes lives</source>
        <translation>Vies ôtées</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Butin</translation>
    </message>
    <message>
        <source>Seconds it lasts</source>
        <translation>Durée en secondes</translation>
    </message>
    <message>
        <source>Seconds to recharge</source>
        <translation>Recharge en secondes</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Damage / s to troops</source>
        <translation>Dégâts / s aux troupes</translation>
    </message>
    <message>
        <source>Damage / s to a castle</source>
        <translation>Dégâts / s au château</translation>
    </message>
</context>
<context>
    <name>ravelin::CellCursor</name>
    <message>
        <source>Enemies can walk here</source>
        <translation>Les ennemis peuvent passer ici</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Décor</translation>
    </message>
    <message>
        <source>Free to build on</source>
        <translation>Constructible</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Colonne %1, ligne %2&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>ravelin::CellMenu</name>
    <message>
        <source>Upgrade</source>
        <translation>Améliorer</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Vendre</translation>
    </message>
</context>
<context>
    <name>ravelin::Coach</name>
    <message>
        <source>Hints are off. The settings can bring them back.</source>
        <translation>Conseils désactivés. Réactivez-les dans les options.</translation>
    </message>
</context>
<context>
    <name>ravelin::DamageBars</name>
    <message>
        <source>Damage by tower</source>
        <translation>Dégâts par tour</translation>
    </message>
    <message>
        <source>%1 at %2,%3</source>
        <translation>%1 en %2,%3</translation>
    </message>
    <message>
        <source>%1 at %2,%3 (sold)</source>
        <translation>%1 en %2,%3 (vendue)</translation>
    </message>
</context>
<context>
    <name>ravelin::DesignBoard</name>
    <message>
        <source>%L1 tiles</source>
        <translation>%L1 tuiles</translation>
    </message>
</context>
<context>
    <name>ravelin::DesignerScreen</name>
    <message>
        <source>This level cannot be played yet</source>
        <translation>Ce niveau n’est pas encore jouable</translation>
    </message>
    <message>
        <source>Edit (F5)</source>
        <translation>Éditer (F5)</translation>
    </message>
    <message>
        <source>Back to the designer</source>
        <translation>Retour à l’éditeur</translation>
    </message>
    <message>
        <source>Won, with lives left: %1. F5 goes back to editing.</source>
        <translation>Victoire, vies restantes&#xa0;: %1. F5 ramène à l’éditeur.</translation>
    </message>
    <message>
        <source>Lost in wave %1. F5 goes back to editing.</source>
        <translation>Défaite à la vague %1. F5 ramène à l’éditeur.</translation>
    </message>
</context>
<context>
    <name>ravelin::EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>Copy as &amp;source code</source>
        <translation>Copier en code sourc&amp;e</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>Flip &amp;left to right</source>
        <translation>Miroir &amp;horizontal</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>Flip top to &amp;bottom</source>
        <translation>Miroir &amp;vertical</translation>
    </message>
    <message>
        <source>R&amp;otate</source>
        <translation>&amp;Pivoter</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Select some tiles first, with R or W.</source>
        <translation>Sélectionnez d’abord des tuiles, avec R ou W.</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>texte collé</translation>
    </message>
    <message>
        <source>This cannot be pasted</source>
        <translation>Collage impossible</translation>
    </message>
</context>
<context>
    <name>ravelin::Editor</name>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Panneaux</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Niveau</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>&amp;Souris et clavier</translation>
    </message>
    <message>
        <source>%1 *</source>
        <translation>%1 *</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Fit the map</source>
        <translation>&amp;Cadrer la carte</translation>
    </message>
    <message>
        <source>Map or &amp;array</source>
        <translation>Carte ou &amp;tableau</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Calques</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Routes and their lengths</source>
        <translation>Itinéraires et longueurs</translation>
    </message>
    <message>
        <source>Road covered from each pad</source>
        <translation>Route couverte par socle</translation>
    </message>
    <message>
        <source>Playtest: where enemies died</source>
        <translation>Test&#xa0;: où les ennemis sont morts</translation>
    </message>
    <message>
        <source>Playtest: where leaks walked</source>
        <translation>Test&#xa0;: trajet des ennemis passés</translation>
    </message>
    <message>
        <source>Distances as a gradient</source>
        <translation>Distances en dégradé</translation>
    </message>
    <message>
        <source>Distances as numbers</source>
        <translation>Distances en chiffres</translation>
    </message>
    <message>
        <source>&amp;Properties…</source>
        <translation>&amp;Propriétés…</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>&amp;Redimensionner…</translation>
    </message>
    <message>
        <source>&amp;Fill a range of waves…</source>
        <translation>Remplir une série de &amp;vagues…</translation>
    </message>
    <message>
        <source>Play&amp;test</source>
        <translation>&amp;Tester</translation>
    </message>
    <message>
        <source>&amp;Balance the waves…</source>
        <translation>É&amp;quilibrer les vagues…</translation>
    </message>
    <message>
        <source>From wave </source>
        <translation>Dès la vague </translation>
    </message>
    <message>
        <source>Play from this wave</source>
        <translation>Jouer dès cette vague</translation>
    </message>
    <message>
        <source>You begin with the income of all earlier waves.</source>
        <translation>Vous débutez avec les revenus des vagues précédentes.</translation>
    </message>
    <message>
        <source>Toggle &amp;game mode</source>
        <translation>Basculer le mode &amp;jeu</translation>
    </message>
    <message>
        <source>Toggle game mode</source>
        <translation>Basculer le mode jeu</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tuiles</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minicarte</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Ville</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Vagues</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Route %L1 tiles</source>
        <translation>Itinéraire&#xa0;: %L1 tuiles</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pad(s)</source>
        <translation>
            <numerusform>%Ln socle</numerusform>
            <numerusform>%Ln socles</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 · %3</source>
        <translation>%1, %2 · %3</translation>
    </message>
    <message>
        <source>&amp;About Ravelin</source>
        <translation>À &amp;propos de Ravelin</translation>
    </message>
</context>
<context>
    <name>ravelin::Encyclopedia</name>
    <message>
        <source>Price</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation>Encyclopédie</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>Towers</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Ennemis</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Pouvoirs</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Rang %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Out of it come: %1 × %2</source>
        <translation>Libère&#xa0;: %1 × %2</translation>
    </message>
    <message>
        <source>Safe from: %1</source>
        <translation>Ne craint pas&#xa0;: %1</translation>
    </message>
    <message>
        <source>From wave %1, its health grows by %2 with each wave.</source>
        <translation>Dès la vague %1, sa santé augmente de %2 par vague.</translation>
    </message>
    <message>
        <source>In a wave</source>
        <translation>En vague</translation>
    </message>
    <message>
        <source>In a siege</source>
        <translation>En siège</translation>
    </message>
    <message>
        <source>Some levels change these numbers. Opened from the pause menu, it shows that level&apos;s own.</source>
        <translation>Certains niveaux changent ces chiffres. Depuis le menu de pause, vous voyez ceux du niveau.</translation>
    </message>
</context>
<context>
    <name>ravelin::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nouveau…</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>&amp;Générer…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Éditer</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>&amp;Import waves…</source>
        <translation>&amp;Importer des vagues…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xporter</translation>
    </message>
    <message>
        <source>&amp;Main menu</source>
        <translation>&amp;Menu principal</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>No recovery copy could be kept: %1</source>
        <translation>Copie de secours impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <translation>Impossible d’ouvrir ce fichier</translation>
    </message>
    <message>
        <source>Use a rule set</source>
        <translation>Utiliser un jeu de règles</translation>
    </message>
    <message>
        <source>Import waves</source>
        <translation>Importer des vagues</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Levels, maps and waves (*.ravelin *.tmx *.tmj *.csv *.tsv *.txt *.json)</source>
        <translation>Niveaux, cartes et vagues (*.ravelin *.tmx *.tmj *.csv *.tsv *.txt *.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Save the changes?</source>
        <translation>Enregistrer les modifications&#xa0;?</translation>
    </message>
    <message>
        <source>%1 has changes that are not saved.</source>
        <translation>«&#xa0;%1&#xa0;» a des modifications non enregistrées.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Save the level</source>
        <translation>Enregistrer le niveau</translation>
    </message>
    <message>
        <source>Ravelin levels (*.ravelin)</source>
        <translation>Niveaux Ravelin (*.ravelin)</translation>
    </message>
    <message>
        <source>The level was not saved</source>
        <translation>Le niveau n’a pas été enregistré</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 existe déjà.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Enregistré.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Rien n’a été exporté</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Exporté.</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Exporté</translation>
    </message>
    <message>
        <source>Tiled map, XML</source>
        <translation>Carte Tiled, XML</translation>
    </message>
    <message>
        <source>Tiled map, JSON</source>
        <translation>Carte Tiled, JSON</translation>
    </message>
    <message>
        <source>Array for a spreadsheet</source>
        <translation>Tableau pour tableur</translation>
    </message>
    <message>
        <source>Array for source code</source>
        <translation>Tableau pour code source</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Vagues</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>The file has changed on disk</source>
        <translation>Le fichier a changé sur le disque</translation>
    </message>
    <message>
        <source>Reload %1? Undo brings back what you have now.</source>
        <translation>Recharger %1&#xa0;? «&#xa0;Annuler&#xa0;» rétablira ensuite votre version actuelle.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Garder le mien</translation>
    </message>
</context>
<context>
    <name>ravelin::FillTool</name>
    <message>
        <source>Fill: %1</source>
        <translation>Remplir&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ravelin::FormSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>ravelin::GameCharts</name>
    <message>
        <source>Lives</source>
        <translation>Vies</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Argent</translation>
    </message>
</context>
<context>
    <name>ravelin::GameModel</name>
    <message>
        <source>This is a replay. Take over to play from here.</source>
        <translation>Ceci est un replay. Prenez la main pour jouer d’ici.</translation>
    </message>
    <message>
        <source>There is no order to take back.</source>
        <translation>Aucun ordre à annuler.</translation>
    </message>
</context>
<context>
    <name>ravelin::GameScreen</name>
    <message>
        <source>The win was not recorded</source>
        <translation>La victoire n’a pas été enregistrée</translation>
    </message>
    <message>
        <source>Loaded and paused. %1 resumes.</source>
        <translation>Partie chargée, en pause. %1 pour reprendre.</translation>
    </message>
    <message>
        <source>%1, wave %2</source>
        <translation>%1, vague %2</translation>
    </message>
    <message>
        <source>A lost game would replace your quick save, so it was not saved.</source>
        <translation>Partie perdue non sauvegardée&#xa0;: elle remplacerait votre sauvegarde rapide.</translation>
    </message>
    <message>
        <source>Quick save</source>
        <translation>Sauvegarde rapide</translation>
    </message>
    <message>
        <source>There is no quick save yet. %1 makes one.</source>
        <translation>Pas encore de sauvegarde rapide. %1 en crée une.</translation>
    </message>
    <message>
        <source>Back before the fall. Drag the timeline to choose another moment; %1 plays on.</source>
        <translation>Retour avant la chute. Faites glisser la frise pour choisir un autre moment&#xa0;; %1 pour reprendre.</translation>
    </message>
</context>
<context>
    <name>ravelin::GenerateSheet</name>
    <message>
        <source>Random level</source>
        <translation>Niveau aléatoire</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinthe</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Ville</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Siège</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Style</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Autre</translation>
    </message>
</context>
<context>
    <name>ravelin::HelpSheet</name>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>The basics</source>
        <translation>Les bases</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Map designer</source>
        <translation>Éditeur de cartes</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Enemies walk to your castle, and each that arrives costs lives. Outlast the last wave to win.</source>
        <translation>Les ennemis marchent sur votre château, et chaque arrivée coûte des vies. Survivez à la dernière vague pour gagner.</translation>
    </message>
    <message>
        <source>Pick a tower at the side, and click a place to build it. Kills pay for more. A right click puts the tower back.</source>
        <translation>Choisissez une tour sur le côté et cliquez pour la construire. Les ennemis vaincus paient les suivantes. Le clic droit la repose.</translation>
    </message>
    <message>
        <source>Click a tower to upgrade it, choose its targets or sell it.</source>
        <translation>Cliquez sur une tour pour l’améliorer, choisir ses cibles ou la vendre.</translation>
    </message>
    <message>
        <source>%1 starts a wave, and %2 pauses. You can build during a pause.</source>
        <translation>%1 lance une vague, et %2 met en pause. Vous pouvez construire pendant la pause.</translation>
    </message>
    <message>
        <source>On open ground, towers are walls: make the way long. One way must always stay open.</source>
        <translation>En terrain découvert, les tours sont des murs : allongez le trajet. Un passage doit toujours rester ouvert.</translation>
    </message>
    <message>
        <source>In a siege you also send troops. Bring down the rival&apos;s castle before yours falls.</source>
        <translation>Lors d’un siège, vous envoyez aussi des troupes. Abattez le château rival avant que le vôtre ne tombe.</translation>
    </message>
    <message>
        <source>Drag the timeline to go back to any moment. The game saves itself at each wave, and Continue resumes it.</source>
        <translation>Faites glisser la frise pour revenir à tout moment. La partie est sauvegardée à chaque vague, et « Continuer » la reprend.</translation>
    </message>
    <message>
        <source>Pick a tower</source>
        <translation>Choisir une tour</translation>
    </message>
    <message>
        <source>Pick an ability</source>
        <translation>Choisir un pouvoir</translation>
    </message>
    <message>
        <source>Pause menu</source>
        <translation>Menu de pause</translation>
    </message>
    <message>
        <source>Paint a start and an end, join them with path, and put buildable tiles beside it. The list of problems says what is missing.</source>
        <translation>Peignez un départ et une arrivée, reliez-les par un chemin et placez des socles à côté. La liste des problèmes indique ce qui manque.</translation>
    </message>
    <message>
        <source>A right click picks a tile, Shift draws a line, and Esc cancels. The wheel zooms. The middle button, or Space and a drag, pans.</source>
        <translation>Le clic droit prélève une tuile, Maj trace une ligne et Échap annule. La molette zoome. Glisser avec le bouton central ou Espace déplace la vue.</translation>
    </message>
    <message>
        <source>Over the town, a drag moves it and the wheel resizes it. With the right button held, the wheel resizes its zone.</source>
        <translation>Sur la ville, glisser la déplace et la molette la redimensionne. Bouton droit enfoncé, la molette redimensionne sa zone.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinceau</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>Lay a road</source>
        <translation>Tracer une route</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Itinéraire</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Ville</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Baguette</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Play the level, and come back</source>
        <translation>Jouer le niveau, puis revenir</translation>
    </message>
    <message>
        <source>Have bots play it</source>
        <translation>Le faire jouer par des bots</translation>
    </message>
    <message>
        <source>Version %1, on Qt %2</source>
        <translation>Version %1, avec Qt %2</translation>
    </message>
    <message>
        <source>The settings change all of these but Esc.</source>
        <translation>Toutes sauf Échap se changent dans les options.</translation>
    </message>
</context>
<context>
    <name>ravelin::HintCard</name>
    <message>
        <source>No more hints</source>
        <translation>Assez de conseils</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Compris</translation>
    </message>
</context>
<context>
    <name>ravelin::ImportSheet</name>
    <message>
        <source>Opened with warnings</source>
        <translation>Ouvert avec des avertissements</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>This level cannot be played</source>
        <translation>Ce niveau n’est pas jouable</translation>
    </message>
    <message>
        <source>What do these stand for?</source>
        <translation>Que représentent-ils&#xa0;?</translation>
    </message>
    <message>
        <source>Gids</source>
        <translation>GID</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Symboles</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>%1   ×%2</source>
        <translation>%1   ×%2</translation>
    </message>
    <message>
        <source>All not chosen</source>
        <translation>Tous les autres</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Ennemis</translation>
    </message>
    <message>
        <source>Choose a meaning for each. Your choices are remembered.</source>
        <translation>Donnez un sens à chacun. Vos choix seront mémorisés.</translation>
    </message>
    <message>
        <source>This can be played.</source>
        <translation>C’est jouable.</translation>
    </message>
</context>
<context>
    <name>ravelin::KeyMap</name>
    <message>
        <source>Start or call a wave</source>
        <translation>Lancer/appeler une vague</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Accélérer</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Ralentir</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>Améliorer</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Vendre</translation>
    </message>
    <message>
        <source>Cursor left</source>
        <translation>Curseur à gauche</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>Curseur à droite</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>Curseur en haut</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>Curseur en bas</translation>
    </message>
    <message>
        <source>Act at the cursor</source>
        <translation>Agir au curseur</translation>
    </message>
    <message>
        <source>Next pad or tower</source>
        <translation>Socle ou tour suivant</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Fit the map</source>
        <translation>Cadrer la carte</translation>
    </message>
    <message>
        <source>Distance map</source>
        <translation>Carte des distances</translation>
    </message>
    <message>
        <source>Take back an order</source>
        <translation>Annuler un ordre</translation>
    </message>
    <message>
        <source>Wind back</source>
        <translation>Rembobiner</translation>
    </message>
    <message>
        <source>Wind forward</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Quick save</source>
        <translation>Sauvegarde rapide</translation>
    </message>
    <message>
        <source>Quick load</source>
        <translation>Chargement rapide</translation>
    </message>
    <message>
        <source>Go to the troops</source>
        <translation>Aller aux troupes</translation>
    </message>
    <message>
        <source>Rally point</source>
        <translation>Point de ralliement</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>Tower %1</source>
        <translation>Tour %1</translation>
    </message>
    <message>
        <source>Ability %1</source>
        <translation>Pouvoir %1</translation>
    </message>
</context>
<context>
    <name>ravelin::KeyTable</name>
    <message>
        <source>Restore the default keys</source>
        <translation>Rétablir les touches par défaut</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is the key of both “%2” and “%3”. Only the first will work.</source>
        <translation>%1 sert à la fois à «&#xa0;%2&#xa0;» et à «&#xa0;%3&#xa0;». Seule la première action fonctionnera.</translation>
    </message>
    <message>
        <source>Press the new key for “%1”, or Esc to keep the old one.</source>
        <translation>Appuyez sur la nouvelle touche pour «&#xa0;%1&#xa0;», ou sur Échap pour garder l’ancienne.</translation>
    </message>
    <message>
        <source>Click a key to change it.</source>
        <translation>Cliquez sur une touche à changer.</translation>
    </message>
</context>
<context>
    <name>ravelin::Lessons</name>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Build a tower</source>
        <translation>Bâtissez une tour</translation>
    </message>
    <message>
        <source>Build two more</source>
        <translation>Encore deux tours</translation>
    </message>
    <message>
        <source>Pads inside a bend reach the most road. Every kill earns money for more towers.</source>
        <translation>Au creux d’un virage, un socle couvre plus de route. Chaque ennemi abattu finance d’autres tours.</translation>
    </message>
    <message>
        <source>Start the first wave</source>
        <translation>Lancez la première vague</translation>
    </message>
    <message>
        <source>Press %1, or the yellow button. Each enemy that reaches the castle takes lives.</source>
        <translation>Appuyez sur %1 ou sur le bouton jaune. Chaque ennemi qui atteint le château ôte des vies.</translation>
    </message>
    <message>
        <source>Take their castle</source>
        <translation>Prenez leur château</translation>
    </message>
    <message>
        <source>Build towers on your half, and send troops from the panel. The first castle to fall loses.</source>
        <translation>Bâtissez sur votre moitié et envoyez des troupes depuis le panneau. Le premier château qui tombe a perdu.</translation>
    </message>
    <message>
        <source>Attack in force</source>
        <translation>Attaquez en force</translation>
    </message>
    <message>
        <source>Troops sent one by one die one by one. Gather them at a rally point (%1), then charge (%2).</source>
        <translation>Envoyées une à une, les troupes meurent une à une. Massez-les au point de ralliement (%1), puis chargez (%2).</translation>
    </message>
    <message>
        <source>Guard the town</source>
        <translation>Gardez la ville</translation>
    </message>
    <message>
        <source>Bend their way</source>
        <translation>Déviez-les</translation>
    </message>
    <message>
        <source>On open field you can build anywhere, and walkers must go round. The longer the arrows wind past your towers, the better.</source>
        <translation>En plein champ, bâtissez où vous voulez&#xa0;: les marcheurs feront le tour. Plus les flèches serpentent devant vos tours, mieux c’est.</translation>
    </message>
    <message>
        <source>New enemy in wave %1</source>
        <translation>Nouvel ennemi à la vague %1</translation>
    </message>
    <message>
        <source>Take it from the panel, and drag to lay a wall.</source>
        <translation>Prenez-la dans le panneau et glissez pour faire un mur.</translation>
    </message>
    <message>
        <source>New tower</source>
        <translation>Nouvelle tour</translation>
    </message>
    <message>
        <source>Set the pace</source>
        <translation>Donnez le rythme</translation>
    </message>
    <message>
        <source>%1 is faster, %2 is slower, and %3 pauses. You can build while paused.</source>
        <translation>%1 accélère, %2 ralentit et %3 met en pause. Vous pouvez bâtir en pause.</translation>
    </message>
    <message>
        <source>Upgrade a tower</source>
        <translation>Améliorez une tour</translation>
    </message>
    <message>
        <source>Click a tower to upgrade it, to sell it, or to choose what it fires on.</source>
        <translation>Cliquez sur une tour pour l’améliorer, la vendre ou choisir sa cible.</translation>
    </message>
    <message>
        <source>Call waves early</source>
        <translation>Devancez les vagues</translation>
    </message>
    <message>
        <source>When your towers have nothing to do, %1 brings the next wave at once, and pays a bonus.</source>
        <translation>Quand vos tours n’ont rien à faire, %1 appelle aussitôt la vague suivante et rapporte un bonus.</translation>
    </message>
    <message>
        <source>One got through</source>
        <translation>Un ennemi est passé</translation>
    </message>
    <message>
        <source>Drag the timeline under the map back to any moment, and try again from there. %1 takes back your last order.</source>
        <translation>Ramenez la frise sous la carte au moment voulu, et réessayez de là. %1 annule votre dernier ordre.</translation>
    </message>
    <message>
        <source>Specialise</source>
        <translation>Spécialisez</translation>
    </message>
    <message>
        <source>At its last level, a tower can become one of two far stronger kinds. Click it to compare them.</source>
        <translation>À son dernier rang, une tour a le choix entre deux spécialités bien plus fortes. Cliquez dessus pour comparer.</translation>
    </message>
    <message>
        <source>Help in a crisis</source>
        <translation>En cas de crise</translation>
    </message>
    <message>
        <source>Abilities are bought when needed. Take one from the panel, and click the road.</source>
        <translation>Les pouvoirs s’achètent au besoin. Prenez-en un dans le panneau et cliquez sur la route.</translation>
    </message>
    <message>
        <source>Machines will march from the gate to your castle. Click the ringed pad and choose a tower. The arrow keys and %1 work too.</source>
        <translation>Les machines iront de la porte à votre château. Cliquez sur le socle entouré et choisissez une tour. Les flèches et %1 marchent aussi.</translation>
    </message>
    <message>
        <source>Enemies surface from the marked cells, in new places each wave, and make for the nearest house. Wall it in with barricades, and guard the gap that you leave.</source>
        <translation>Les ennemis surgissent des cases marquées, ailleurs à chaque vague, et visent la maison la plus proche. Entourez tout de barricades et gardez la brèche.</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelCard</name>
    <message>
        <source>Open in the designer</source>
        <translation>Ouvrir dans l’éditeur</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Illisible</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelDocument</name>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelModel</name>
    <message>
        <source>Set %1,%2</source>
        <translation>Modifier %1,%2</translation>
    </message>
    <message>
        <source>Not changed: %1.</source>
        <translation>Aucune modification : %1.</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelSheets</name>
    <message>
        <source>Empty</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinthe</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Ville</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Siège</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Nouveau niveau</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Resize the map</source>
        <translation>Redimensionner la carte</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Ancrage</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionner</translation>
    </message>
    <message>
        <source>Fill a range of waves</source>
        <translation>Remplir une série de vagues</translation>
    </message>
    <message>
        <source>From wave</source>
        <translation>De la vague</translation>
    </message>
    <message>
        <source>To wave</source>
        <translation>À la vague</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Ennemi</translation>
    </message>
    <message>
        <source>%</source>
        <translation>&#xa0;%</translation>
    </message>
    <message>
        <source>Count at first</source>
        <translation>Nombre initial</translation>
    </message>
    <message>
        <source>More each wave</source>
        <translation>Ajout par vague</translation>
    </message>
    <message>
        <source>Growth each wave</source>
        <translation>Croissance par vague</translation>
    </message>
    <message>
        <source>Interval at first</source>
        <translation>Intervalle initial</translation>
    </message>
    <message>
        <source> ms</source>
        <translation>&#xa0;ms</translation>
    </message>
    <message>
        <source>Quicker each wave</source>
        <translation>Accélération par vague</translation>
    </message>
    <message>
        <source>Events there now</source>
        <translation>Événements existants</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>Fill waves %1 to %2</source>
        <translation>Remplir les vagues %1 à %2</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelShelf</name>
    <message>
        <source>Your levels</source>
        <translation>Vos niveaux</translation>
    </message>
    <message>
        <source>Bonus levels</source>
        <translation>Niveaux bonus</translation>
    </message>
    <message>
        <source>Levels that you make in the map designer appear here.</source>
        <translation>Les niveaux créés dans l’éditeur de cartes apparaissent ici.</translation>
    </message>
    <message>
        <source>More levels</source>
        <translation>Autres niveaux</translation>
    </message>
    <message>
        <source>Design a level</source>
        <translation>Créer un niveau</translation>
    </message>
    <message>
        <source>Play a file…</source>
        <translation>Jouer un fichier…</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
</context>
<context>
    <name>ravelin::LineChart</name>
    <message>
        <source>up to %1</source>
        <translation>jusqu’à %1</translation>
    </message>
</context>
<context>
    <name>ravelin::LoadSheet</name>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Load a game</source>
        <translation>Charger une partie</translation>
    </message>
    <message>
        <source>Every game that you play is recorded here.</source>
        <translation>Chacune de vos parties est enregistrée ici.</translation>
    </message>
    <message>
        <source>There are no saved games yet.</source>
        <translation>Aucune sauvegarde pour l’instant.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Charger</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Supprimer cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>It cannot be brought back.</source>
        <translation>C’est irréversible.</translation>
    </message>
    <message>
        <source>It could not be deleted</source>
        <translation>Suppression impossible</translation>
    </message>
</context>
<context>
    <name>ravelin::Lobby</name>
    <message>
        <source>Your progress cannot be read</source>
        <translation>Votre progression est illisible</translation>
    </message>
    <message>
        <source>The last save that is whole</source>
        <translation>La dernière sauvegarde intacte</translation>
    </message>
    <message>
        <source>Play a file</source>
        <translation>Jouer un fichier</translation>
    </message>
    <message>
        <source>Levels, maps and saves (%1)</source>
        <translation>Niveaux, cartes et sauvegardes (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
</context>
<context>
    <name>ravelin::MainMenu</name>
    <message>
        <source>Main menu</source>
        <translation>Menu principal</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Begin at %1</source>
        <translation>Première étape&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) · %1</source>
        <translation>
            <numerusform>%Ln étoile · %1</numerusform>
            <numerusform>%Ln étoiles · %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>More levels</source>
        <translation>Autres niveaux</translation>
    </message>
    <message>
        <source>Random level</source>
        <translation>Niveau aléatoire</translation>
    </message>
    <message>
        <source>Map designer</source>
        <translation>Éditeur de cartes</translation>
    </message>
    <message>
        <source>Load a game</source>
        <translation>Charger une partie</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Hold the frontier.</source>
        <translation>Tenez la frontière.</translation>
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation>Encyclopédie</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
</context>
<context>
    <name>ravelin::MainWindow</name>
    <message>
        <source>This game cannot be loaded</source>
        <translation>Impossible de charger cette partie</translation>
    </message>
    <message>
        <source>This level cannot be played</source>
        <translation>Ce niveau n’est pas jouable</translation>
    </message>
    <message>
        <source>Unsaved edits could not be recovered</source>
        <translation>Impossible de récupérer les modifications</translation>
    </message>
    <message>
        <source>Recover unsaved edits?</source>
        <translation>Récupérer les modifications&#xa0;?</translation>
    </message>
    <message>
        <source>The designer closed with unsaved changes to %1.</source>
        <translation>L’éditeur s’est fermé sans enregistrer les modifications de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>An older save was loaded</source>
        <translation>Une sauvegarde plus ancienne a été chargée</translation>
    </message>
    <message>
        <source>No save can be loaded</source>
        <translation>Aucune sauvegarde utilisable</translation>
    </message>
    <message>
        <source>The backup was loaded</source>
        <translation>La copie de secours a été chargée</translation>
    </message>
    <message>
        <source>The autosave was damaged. It is kept as %1.</source>
        <translation>La sauvegarde auto était endommagée. Elle est conservée sous %1.</translation>
    </message>
</context>
<context>
    <name>ravelin::MenuScreen</name>
    <message>
        <source>Back to the main menu (Esc)</source>
        <translation>Retour au menu principal (Échap)</translation>
    </message>
</context>
<context>
    <name>ravelin::Message</name>
    <message>
        <source>expected true or false</source>
        <translation>true ou false attendu</translation>
    </message>
    <message>
        <source>expected bytes</source>
        <translation>octets attendus</translation>
    </message>
    <message>
        <source>expected a number</source>
        <translation>nombre attendu</translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3</source>
        <translation>%1 n’est pas entre %2 et %3</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>nombre entier attendu</translation>
    </message>
    <message>
        <source>expected text in quotes</source>
        <translation>texte entre guillemets attendu</translation>
    </message>
    <message>
        <source>expected a list in [ ]</source>
        <translation>liste entre [ ] attendue</translation>
    </message>
    <message>
        <source>expected fields in { }</source>
        <translation>champs entre { } attendus</translation>
    </message>
    <message>
        <source>unknown field %1; the fields here are %2</source>
        <translation>champ %1 inconnu&#xa0;; les champs admis ici sont %2</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1 ne figure pas parmi %2</translation>
    </message>
    <message>
        <source>the field %1 is missing</source>
        <translation>le champ %1 manque</translation>
    </message>
    <message>
        <source>past the limit of %1 lines</source>
        <translation>limite de %1 lignes dépassée</translation>
    </message>
    <message>
        <source>a line is past the limit of %1 characters</source>
        <translation>une ligne dépasse la limite de %1 caractères</translation>
    </message>
    <message>
        <source>too many faults; reading stops here</source>
        <translation>trop d’erreurs&#xa0;; la lecture s’arrête ici</translation>
    </message>
    <message>
        <source>the rows above and below this comment are read as one map</source>
        <translation>les lignes avant et après ce commentaire sont lues comme une seule carte</translation>
    </message>
    <message>
        <source>this empty line is read as a row of blanks</source>
        <translation>cette ligne vide est lue comme une rangée d’espaces</translation>
    </message>
    <message>
        <source>not a text file in UTF-8, or in UTF-16 with a byte-order mark</source>
        <translation>ce n’est pas un fichier texte en UTF-8, ni en UTF-16 avec indicateur d’ordre des octets</translation>
    </message>
    <message>
        <source>Tiled&apos;s JSON cannot hold pictures, so the tiles&apos; are in %1 beside it. The level is whole without them.</source>
        <translation>Le JSON de Tiled ne peut contenir d’images&#xa0;: celles des tuiles sont à côté, dans %1. Le niveau est complet sans elles.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nom</translation>
    </message>
    <message>
        <source>description</source>
        <translation>description</translation>
    </message>
    <message>
        <source>mode</source>
        <translation>mode</translation>
    </message>
    <message>
        <source>scenery</source>
        <translation>décor</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>règles</translation>
    </message>
    <message>
        <source>money</source>
        <translation>argent</translation>
    </message>
    <message>
        <source>lives</source>
        <translation>vies</translation>
    </message>
    <message>
        <source>allowed towers</source>
        <translation>tours autorisées</translation>
    </message>
    <message>
        <source>town</source>
        <translation>ville</translation>
    </message>
    <message>
        <source>routes</source>
        <translation>itinéraires</translation>
    </message>
    <message>
        <source>waves</source>
        <translation>vagues</translation>
    </message>
    <message>
        <source>An array holds only the tiles. Left out: %1.</source>
        <translation>Un tableau ne contient que les tuiles. Éléments omis&#xa0;: %1.</translation>
    </message>
    <message>
        <source>the name must end in .ravelin, .tmx, .tmj, .csv, .tsv, .json, .txt or a source file&apos;s extension</source>
        <translation>le nom doit finir par .ravelin, .tmx, .tmj, .csv, .tsv, .json, .txt ou une extension de fichier source</translation>
    </message>
    <message>
        <source>past the limit of %1 different symbols</source>
        <translation>limite de %1 symboles différents dépassée</translation>
    </message>
    <message>
        <source>this is a rule set, not a map: give it with --rules</source>
        <translation>c’est un jeu de règles, pas une carte&#xa0;: indiquez-le avec --rules</translation>
    </message>
    <message>
        <source>these are waves, not a map: give them with --waves</source>
        <translation>ce sont des vagues, pas une carte&#xa0;: indiquez-les avec --waves</translation>
    </message>
    <message>
        <source>no such file, and no shipped level has that id</source>
        <translation>fichier introuvable, et aucun niveau fourni n’a cet identifiant</translation>
    </message>
    <message>
        <source>unknown gids %1: say what they are with --legend &apos;GID=TILE,...&apos;</source>
        <translation>GID inconnus %1&#xa0;: définissez-les avec --legend &apos;GID=TUILE,...&apos;</translation>
    </message>
    <message>
        <source>unknown symbols %1: say what they are with --legend &apos;SYMBOL=TILE,...&apos;</source>
        <translation>symboles inconnus %1&#xa0;: définissez-les avec --legend &apos;SYMBOLE=TUILE,...&apos;</translation>
    </message>
    <message>
        <source>unknown enemy %1</source>
        <translation>ennemi inconnu %1</translation>
    </message>
    <message>
        <source>: map it with --enemies &apos;THEIRS=OURS,...&apos; to one of %1</source>
        <translation>&#xa0;: associez-le avec --enemies &apos;LEUR=NÔTRE,...&apos; à un ennemi parmi %1</translation>
    </message>
    <message>
        <source>--%1: %2 is not one of %3</source>
        <translation>--%1&#xa0;: %2 ne figure pas parmi %3</translation>
    </message>
    <message>
        <source>Use the waves of a waves.txt file.</source>
        <translation>Utiliser les vagues d’un fichier waves.txt.</translation>
    </message>
    <message>
        <source>Use a shipped rule set or a *.rules.json file.</source>
        <translation>Utiliser un jeu de règles fourni ou un fichier *.rules.json.</translation>
    </message>
    <message>
        <source>Play the map in this mode.</source>
        <translation>Jouer la carte dans ce mode.</translation>
    </message>
    <message>
        <source>Normal unless given.</source>
        <translation>Par défaut&#xa0;: normal.</translation>
    </message>
    <message>
        <source>The starting money.</source>
        <translation>L’argent de départ.</translation>
    </message>
    <message>
        <source>The starting lives.</source>
        <translation>Les vies de départ.</translation>
    </message>
    <message>
        <source>What the map&apos;s symbols or gids stand for; also space and other.</source>
        <translation>Ce que représentent les symboles ou GID de la carte&#xa0;; aussi space et other.</translation>
    </message>
    <message>
        <source>What the waves&apos; enemies stand for.</source>
        <translation>Ce que représentent les ennemis des vagues.</translation>
    </message>
    <message>
        <source>nested past the limit of %1</source>
        <translation>imbrication au-delà de la limite de %1</translation>
    </message>
    <message>
        <source>this list does not say where its rows end: put each row on a line of its own</source>
        <translation>cette liste n’indique pas où finissent ses rangées&#xa0;: mettez chacune sur sa propre ligne</translation>
    </message>
    <message>
        <source>this row has a comma too many or too few</source>
        <translation>cette ligne a une virgule en trop ou en moins</translation>
    </message>
    <message>
        <source>a bracket on this line has no partner</source>
        <translation>un crochet ou une accolade de cette ligne n’a pas son pendant</translation>
    </message>
    <message>
        <source>a second array begins here, after the one on line %1: keep one in the file</source>
        <translation>un second tableau commence ici, après celui de la ligne %1&#xa0;: n’en gardez qu’un dans le fichier</translation>
    </message>
    <message>
        <source>%1: expected THEIRS=OURS at %2</source>
        <translation>%1&#xa0;: LEUR=NÔTRE attendu à %2</translation>
    </message>
    <message>
        <source>--legend: %1 is not one of %2</source>
        <translation>--legend&#xa0;: %1 ne figure pas parmi %2</translation>
    </message>
    <message>
        <source>a folder of levels holds 1.tmx, 2.tmx and so on, and this one has none</source>
        <translation>un dossier de niveaux contient 1.tmx, 2.tmx, etc., et celui-ci n’en a aucun</translation>
    </message>
    <message>
        <source>a save or a replay holds its own level, rules and difficulty: leave out the options that change them</source>
        <translation>une sauvegarde ou un replay contient son niveau, ses règles et sa difficulté&#xa0;: retirez les options qui les modifient</translation>
    </message>
    <message>
        <source>this row has %1 cells, but the others have %2</source>
        <translation>cette ligne a %1 cases, mais les autres en ont %2</translation>
    </message>
    <message>
        <source>the layer&apos;s data is damaged, or is not the %1 tiles that its size calls for</source>
        <translation>les données du calque sont endommagées, ou ne comptent pas les %1 tuiles qu’exige sa taille</translation>
    </message>
    <message>
        <source>a gid must be a whole number from 0 to %1</source>
        <translation>un GID doit être un entier de 0 à %1</translation>
    </message>
    <message>
        <source>the compression %1 is not zlib, gzip or zstd</source>
        <translation>la compression %1 n’est ni zlib, ni gzip, ni zstd</translation>
    </message>
    <message>
        <source>the encoding %1 is not csv or base64</source>
        <translation>l’encodage %1 n’est ni csv ni base64</translation>
    </message>
    <message>
        <source>the map has no tile size</source>
        <translation>la carte n’a pas de taille de tuile</translation>
    </message>
    <message>
        <source>this layer lies too far from the map</source>
        <translation>ce calque est trop loin de la carte</translation>
    </message>
    <message>
        <source>past the limit of %1 cells in all layers</source>
        <translation>limite de %1 cases dépassée pour l’ensemble des calques</translation>
    </message>
    <message>
        <source>this layer&apos;s offset is rounded to whole tiles</source>
        <translation>le décalage de ce calque est arrondi à des tuiles entières</translation>
    </message>
    <message>
        <source>tiles of this layer lie off the map, and are left out</source>
        <translation>des tuiles de ce calque sont hors de la carte et sont ignorées</translation>
    </message>
    <message>
        <source>the tileset cannot be read: %1</source>
        <translation>le jeu de tuiles est illisible&#xa0;: %1</translation>
    </message>
    <message>
        <source>this object is left out: only polylines and the town are read</source>
        <translation>cet objet est ignoré&#xa0;: seules les polylignes et la ville sont lues</translation>
    </message>
    <message>
        <source>this object lies more than %1 tiles from the map&apos;s corner</source>
        <translation>cet objet est à plus de %1 tuiles du coin de la carte</translation>
    </message>
    <message>
        <source>a level has at most one town, a rectangle that lies on the map</source>
        <translation>un niveau a au plus une ville, un rectangle situé sur la carte</translation>
    </message>
    <message>
        <source>this is a Tiled %1, not a map</source>
        <translation>c’est un fichier Tiled de type %1, pas une carte</translation>
    </message>
    <message>
        <source>the map is %1; only orthogonal maps can be played</source>
        <translation>la carte est de type %1&#xa0;; seules les cartes orthogonales sont jouables</translation>
    </message>
    <message>
        <source>%1 is not a usable number</source>
        <translation>%1 n’est pas un nombre utilisable</translation>
    </message>
    <message>
        <source>past the limit of %1 values in one file</source>
        <translation>limite de %1 valeurs par fichier dépassée</translation>
    </message>
    <message>
        <source>not valid XML: %1</source>
        <translation>XML non valide&#xa0;: %1</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est finie.</translation>
    </message>
    <message>
        <source>Not enough money.</source>
        <translation>Pas assez d’argent.</translation>
    </message>
    <message>
        <source>That cell is off the map.</source>
        <translation>Cette case est hors de la carte.</translation>
    </message>
    <message>
        <source>Towers stand on pads and open field only.</source>
        <translation>On ne bâtit que sur un socle ou en plein champ.</translation>
    </message>
    <message>
        <source>That cell is not on your half.</source>
        <translation>Cette case n’est pas dans votre moitié.</translation>
    </message>
    <message>
        <source>A tower already stands there.</source>
        <translation>Il y a déjà une tour ici.</translation>
    </message>
    <message>
        <source>Nothing is built on a drawn route.</source>
        <translation>On ne bâtit pas sur un itinéraire tracé.</translation>
    </message>
    <message>
        <source>Creatures will surface there.</source>
        <translation>Des créatures vont surgir ici.</translation>
    </message>
    <message>
        <source>A walker is standing there.</source>
        <translation>Un marcheur se trouve ici.</translation>
    </message>
    <message>
        <source>That would seal the route.</source>
        <translation>Cela fermerait le passage.</translation>
    </message>
    <message>
        <source>That would wall in a walker.</source>
        <translation>Cela emmurerait un marcheur.</translation>
    </message>
    <message>
        <source>This level does not allow that tower.</source>
        <translation>Ce niveau n’autorise pas cette tour.</translation>
    </message>
    <message>
        <source>You have no tower there.</source>
        <translation>Vous n’avez pas de tour ici.</translation>
    </message>
    <message>
        <source>This tower cannot be upgraded further.</source>
        <translation>Cette tour ne peut plus être améliorée.</translation>
    </message>
    <message>
        <source>This tower is at its top level: choose a specialisation.</source>
        <translation>Cette tour est au rang maximal&#xa0;: choisissez une spécialité.</translation>
    </message>
    <message>
        <source>This tower cannot take that specialisation now.</source>
        <translation>Cette tour ne peut pas prendre cette spécialité pour l’instant.</translation>
    </message>
    <message>
        <source>Towers do not sell under these rules.</source>
        <translation>Ces règles interdisent de vendre les tours.</translation>
    </message>
    <message>
        <source>This tower does not aim.</source>
        <translation>Cette tour ne vise pas.</translation>
    </message>
    <message>
        <source>There are no more waves to call.</source>
        <translation>Il n’y a plus de vague à appeler.</translation>
    </message>
    <message>
        <source>The next wave waits until this one is over.</source>
        <translation>La vague suivante attend la fin de celle-ci.</translation>
    </message>
    <message>
        <source>Aim it at open ground that enemies can walk on.</source>
        <translation>Visez un terrain libre où les ennemis peuvent passer.</translation>
    </message>
    <message>
        <source>That ability is not ready yet.</source>
        <translation>Ce pouvoir n’est pas encore prêt.</translation>
    </message>
    <message>
        <source>Only a siege has troops.</source>
        <translation>Seul un siège a des troupes.</translation>
    </message>
    <message>
        <source>A siege has no endless play.</source>
        <translation>Un siège n’a pas de mode sans fin.</translation>
    </message>
    <message>
        <source>That kind cannot be sent as a troop.</source>
        <translation>Ce type ne peut pas servir de troupe.</translation>
    </message>
    <message>
        <source>The barracks cannot hold that many.</source>
        <translation>La caserne ne peut en loger autant.</translation>
    </message>
    <message>
        <source>Troops cannot reach that cell.</source>
        <translation>Les troupes ne peuvent atteindre cette case.</translation>
    </message>
    <message>
        <source>No troops are gathering.</source>
        <translation>Aucune troupe ne se rallie.</translation>
    </message>
    <message>
        <source>the game&apos;s %1 does not fit its level and rules</source>
        <translation>l’élément %1 de la partie ne correspond pas à son niveau et à ses règles</translation>
    </message>
    <message>
        <source>a generated level is at least %1 × %2 cells</source>
        <translation>un niveau généré fait au moins %1 × %2 cases</translation>
    </message>
    <message>
        <source>A road level from seed %1. Hold the bends, and let nothing through.</source>
        <translation>Une route issue de la graine %1. Tenez les virages, et que rien ne passe.</translation>
    </message>
    <message>
        <source>A maze level from seed %1. Wall the field and make them walk.</source>
        <translation>Un labyrinthe issu de la graine %1. Murez le champ et faites-les marcher.</translation>
    </message>
    <message>
        <source>A town level from seed %1. They tunnel up on every side.</source>
        <translation>Une ville issue de la graine %1. Ils surgissent de tous côtés.</translation>
    </message>
    <message>
        <source>A siege level from seed %1. Bring the other castle down.</source>
        <translation>Un siège issu de la graine %1. Abattez l’autre château.</translation>
    </message>
    <message>
        <source>only a siege has an opponent, and every siege has one</source>
        <translation>seul un siège a un adversaire, et tout siège en a un</translation>
    </message>
    <message>
        <source>this order is written %1</source>
        <translation>cet ordre s’écrit %1</translation>
    </message>
    <message>
        <source>the tick</source>
        <translation>le tick</translation>
    </message>
    <message>
        <source>the game&apos;s history does not fit the game</source>
        <translation>l’historique ne correspond pas à la partie</translation>
    </message>
    <message>
        <source>the town lies outside the map</source>
        <translation>la ville est hors de la carte</translation>
    </message>
    <message>
        <source>The level has no start.</source>
        <translation>Le niveau n’a pas de départ.</translation>
    </message>
    <message>
        <source>The level has no start, and no cell outside the exclusion zone reaches the town.</source>
        <translation>Le niveau n’a pas de départ, et aucune case hors de la zone d’exclusion ne mène à la ville.</translation>
    </message>
    <message>
        <source>The level has no end.</source>
        <translation>Le niveau n’a pas d’arrivée.</translation>
    </message>
    <message>
        <source>The road is cut: the start at %1,%2 reaches no goal.</source>
        <translation>La route est coupée&#xa0;: le départ en %1,%2 ne mène à aucun objectif.</translation>
    </message>
    <message>
        <source>The route from %1,%2 never crosses the map.</source>
        <translation>L’itinéraire partant de %1,%2 ne traverse jamais la carte.</translation>
    </message>
    <message>
        <source>The start at %1,%2 lies in the exclusion zone.</source>
        <translation>Le départ en %1,%2 est dans la zone d’exclusion.</translation>
    </message>
    <message>
        <source>A siege has two castles, and no town or drawn route.</source>
        <translation>Un siège a deux châteaux, sans ville ni itinéraire tracé.</translation>
    </message>
    <message>
        <source>The rule set has no troops to send in a siege.</source>
        <translation>Le jeu de règles n’a pas de troupes pour un siège.</translation>
    </message>
    <message>
        <source>The castle at %1,%2 does not reach the other side.</source>
        <translation>Le château en %1,%2 n’est pas relié à l’autre camp.</translation>
    </message>
    <message>
        <source>Neither the level nor its rule set has any waves.</source>
        <translation>Ni le niveau ni son jeu de règles n’ont de vagues.</translation>
    </message>
    <message>
        <source>Wave %1 has an unknown enemy, %2.</source>
        <translation>La vague %1 a un ennemi inconnu&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Wave %1 uses start %2, but the level has only %3.</source>
        <translation>La vague %1 utilise le départ %2, mais le niveau n’en a que %3.</translation>
    </message>
    <message>
        <source>The allowed tower %1 is not in the rule set.</source>
        <translation>La tour autorisée %1 n’est pas dans le jeu de règles.</translation>
    </message>
    <message>
        <source>There is nowhere to build a tower.</source>
        <translation>Il n’y a nulle part où bâtir une tour.</translation>
    </message>
    <message>
        <source>The pad at %1,%2 lies on a drawn route.</source>
        <translation>Le socle en %1,%2 est sur un itinéraire tracé.</translation>
    </message>
    <message>
        <source>The pad at %1,%2 reaches nothing.</source>
        <translation>Le socle en %1,%2 n’a rien à portée.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Novice</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinthe</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Ville</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Siège</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln wave(s)</source>
        <translation>
            <numerusform>%1 · %Ln vague</numerusform>
            <numerusform>%1 · %Ln vagues</numerusform>
        </translation>
    </message>
    <message>
        <source>a route needs at least two points</source>
        <translation>un itinéraire exige au moins deux points</translation>
    </message>
    <message>
        <source>a route lies within %1 tiles of the map&apos;s corner, and is at most %2 long</source>
        <translation>un itinéraire reste à %1 tuiles au plus du coin de la carte, et en mesure au plus %2</translation>
    </message>
    <message>
        <source>this row has %1 cells, but the first row has %2</source>
        <translation>cette ligne a %1 cases, mais la première en a %2</translation>
    </message>
    <message>
        <source>%1 in column %2 is not a tile code (0, or 2 to 12)</source>
        <translation>%1 en colonne %2 n’est pas un code de tuile (0, ou 2 à 12)</translation>
    </message>
    <message>
        <source>the map has no cells</source>
        <translation>la carte n’a aucune case</translation>
    </message>
    <message>
        <source>the map is past the limit of %1 × %1 cells</source>
        <translation>la carte dépasse la limite de %1 × %1 cases</translation>
    </message>
    <message>
        <source>a rock covers one cell: no radius</source>
        <translation>un rocher couvre une seule case&#xa0;: pas de rayon</translation>
    </message>
    <message>
        <source>the tile must be water, lava or rock</source>
        <translation>la tuile doit être water, lava ou rock</translation>
    </message>
    <message>
        <source>an ability has either &quot;airstrike&quot; or &quot;terrain&quot;</source>
        <translation>un pouvoir a soit &quot;airstrike&quot;, soit &quot;terrain&quot;</translation>
    </message>
    <message>
        <source>the look %1 is not one of %2</source>
        <translation>l’apparence %1 ne figure pas parmi %2</translation>
    </message>
    <message>
        <source>the id %1 must be up to 40 lower-case letters, digits, - or _, and begin with a letter</source>
        <translation>l’identifiant %1 doit compter au plus 40 minuscules, chiffres, - ou _, et commencer par une lettre</translation>
    </message>
    <message>
        <source>the enemy %1 lets out %2, which is not an enemy</source>
        <translation>l’ennemi %1 libère %2, qui n’est pas un ennemi</translation>
    </message>
    <message>
        <source>the enemy %1 splits into itself, or into more than %2 others</source>
        <translation>l’ennemi %1 se scinde en lui-même, ou en plus de %2 autres</translation>
    </message>
    <message>
        <source>past the limit of %1 kinds in one list</source>
        <translation>limite de %1 types par liste dépassée</translation>
    </message>
    <message>
        <source>the id %1 is used twice</source>
        <translation>l’identifiant %1 est utilisé deux fois</translation>
    </message>
    <message>
        <source>a tower has from 1 to %1 levels</source>
        <translation>une tour a de 1 à %1 rangs</translation>
    </message>
    <message>
        <source>a tower has at most %1 specialisations</source>
        <translation>une tour a au plus %1 spécialités</translation>
    </message>
    <message>
        <source>&quot;least&quot; is more than &quot;most&quot;</source>
        <translation>&quot;least&quot; est supérieur à &quot;most&quot;</translation>
    </message>
    <message>
        <source>past the limit of %1 waves</source>
        <translation>limite de %1 vagues dépassée</translation>
    </message>
    <message>
        <source>wave %1 goes past the limit of %2 enemies</source>
        <translation>la vague %1 dépasse la limite de %2 ennemis</translation>
    </message>
    <message>
        <source>the columns must be wave, event, count, enemy and the interval in milliseconds</source>
        <translation>les colonnes doivent être&#xa0;: vague, événement, nombre, ennemi et intervalle en millisecondes</translation>
    </message>
    <message>
        <source>this line is no event, and is taken for a title</source>
        <translation>cette ligne n’est pas un événement&#xa0;; elle est lue comme un titre</translation>
    </message>
    <message>
        <source>expected &quot;spawn&quot; or &quot;delay&quot; after the wave, not %1</source>
        <translation>&quot;spawn&quot; ou &quot;delay&quot; attendu après la vague, et non %1</translation>
    </message>
    <message>
        <source>a delay is written wave,delay,ms</source>
        <translation>un délai s’écrit vague,delay,ms</translation>
    </message>
    <message>
        <source>the delay</source>
        <translation>le délai</translation>
    </message>
    <message>
        <source>a spawn is written wave,spawn,count,enemy,interval-ms[,start]</source>
        <translation>une apparition s’écrit vague,spawn,nombre,ennemi,intervalle-ms[,départ]</translation>
    </message>
    <message>
        <source>the count</source>
        <translation>le nombre</translation>
    </message>
    <message>
        <source>the interval</source>
        <translation>l’intervalle</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>le départ</translation>
    </message>
    <message>
        <source>the wave</source>
        <translation>la vague</translation>
    </message>
    <message>
        <source>no line here is a spawn or a delay</source>
        <translation>aucune ligne ici n’est de type spawn ou delay</translation>
    </message>
    <message>
        <source>the waves are not numbered 1, 2, 3: wave %1 is played as wave %2</source>
        <translation>les vagues ne sont pas numérotées 1, 2, 3&#xa0;: la vague %1 est jouée comme vague %2</translation>
    </message>
    <message>
        <source>the file is damaged or cut short</source>
        <translation>le fichier est endommagé ou tronqué</translation>
    </message>
    <message>
        <source>not a Ravelin save or replay, or damaged at its start</source>
        <translation>ce n’est ni une sauvegarde ni un replay de Ravelin, ou son début est endommagé</translation>
    </message>
    <message>
        <source>the file is damaged: its checksum does not match</source>
        <translation>le fichier est endommagé&#xa0;: sa somme de contrôle ne correspond pas</translation>
    </message>
    <message>
        <source>the file is past the limit of %1 MiB</source>
        <translation>le fichier dépasse la limite de %1&#xa0;Mio</translation>
    </message>
    <message>
        <source>not a regular file</source>
        <translation>ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>fichier introuvable</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>lecture impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>écriture impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>expected a file of format %1, not %2</source>
        <translation>fichier au format %1 attendu, et non %2</translation>
    </message>
    <message>
        <source>the version must be a whole number from 1</source>
        <translation>la version doit être un entier à partir de 1</translation>
    </message>
    <message>
        <source>written by a newer release of Ravelin (format version %1; this release reads up to %2)</source>
        <translation>écrit par une version plus récente de Ravelin (format %1&#xa0;; celle-ci lit jusqu’au format %2)</translation>
    </message>
    <message>
        <source>the field %1 is given twice</source>
        <translation>le champ %1 figure deux fois</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>JSON non valide&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 is not a shipped rule set: they are %2</source>
        <translation>%1 n’est pas un jeu de règles fourni&#xa0;: il existe %2</translation>
    </message>
    <message>
        <source>the rule sets extend each other in a circle, or more than %1 deep</source>
        <translation>les jeux de règles s’étendent en boucle, ou sur plus de %1 niveaux</translation>
    </message>
    <message>
        <source>a siege has no waves to balance</source>
        <translation>un siège n’a pas de vagues à équilibrer</translation>
    </message>
    <message>
        <source>Wave %1 is a spike: it takes far more lives than those before it.</source>
        <translation>La vague %1 est un pic&#xa0;: elle ôte bien plus de vies que les précédentes.</translation>
    </message>
    <message>
        <source>%1 alone wins.</source>
        <translation>%1 suffit pour gagner.</translation>
    </message>
    <message>
        <source>No winning game used the pad at %1,%2.</source>
        <translation>Aucune partie gagnée n’a utilisé le socle en %1,%2.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1 doit être un entier de %2 à %3, et non %4</translation>
    </message>
    <message>
        <source>The rule set has no tower %1.</source>
        <translation>Le jeu de règles n’a pas de tour %1.</translation>
    </message>
    <message>
        <source>the choice</source>
        <translation>le choix</translation>
    </message>
    <message>
        <source>The rule set has no ability %1.</source>
        <translation>Le jeu de règles n’a pas de pouvoir %1.</translation>
    </message>
    <message>
        <source>The rule set has no enemy %1.</source>
        <translation>Le jeu de règles n’a pas d’ennemi %1.</translation>
    </message>
    <message>
        <source>chapter %1</source>
        <translation>chapitre %1</translation>
    </message>
    <message>
        <source>The expert wins every level on every difficulty.</source>
        <translation>L’expert gagne chaque niveau dans chaque difficulté.</translation>
    </message>
    <message>
        <source>Three clearly different builds win each level.</source>
        <translation>Trois défenses nettement différentes gagnent chaque niveau.</translation>
    </message>
    <message>
        <source>In the second half no kind of tower wins alone.</source>
        <translation>Dans la seconde moitié, aucun type de tour ne gagne seul.</translation>
    </message>
    <message>
        <source>Every tower and specialisation is in some best game.</source>
        <translation>Chaque tour et spécialisation figure dans l’une des meilleures parties.</translation>
    </message>
    <message>
        <source>The novice wins the first levels on easy.</source>
        <translation>Le novice gagne les premiers niveaux en facile.</translation>
    </message>
    <message>
        <source>The novice loses the last levels on hard.</source>
        <translation>Le novice perd les derniers niveaux en difficile.</translation>
    </message>
    <message>
        <source>Difficulty rises without spikes.</source>
        <translation>La difficulté monte sans à-coups.</translation>
    </message>
    <message>
        <source>A loss is gradual.</source>
        <translation>La défaite est progressive.</translation>
    </message>
    <message>
        <source>Each enemy first comes alone and in small numbers.</source>
        <translation>Chaque ennemi arrive d’abord seul et en petit nombre.</translation>
    </message>
    <message>
        <source>cannot be written: there is no room for a temporary file</source>
        <translation>écriture impossible : pas de place pour un fichier temporaire</translation>
    </message>
    <message>
        <source>is damaged, and cannot be set aside: %1</source>
        <translation>est endommagé et ne peut être mis de côté : %1</translation>
    </message>
    <message>
        <source>the tilesets and templates, counted each time they are used, are past the limit of %1 MiB</source>
        <translation>les jeux de tuiles et les modèles, comptés à chaque utilisation, dépassent la limite de %1 Mio</translation>
    </message>
    <message>
        <source>the routes together are past the limit of %1 tiles</source>
        <translation>les itinéraires dépassent ensemble la limite de %1 tuiles</translation>
    </message>
    <message>
        <source>%1 is on another machine: name it by a relative path</source>
        <translation>%1 est sur une autre machine : indiquez un chemin relatif</translation>
    </message>
    <message>
        <source>It is damaged and has no whole backup, so the campaign starts afresh. It is kept as %1.</source>
        <translation>Le fichier est endommagé et n’a pas de copie intacte : la campagne repart donc de zéro. Il est conservé sous %1.</translation>
    </message>
    <message>
        <source>Numbers and pace alone do not get there. Try other kinds of enemy, or change the money or the places to build.</source>
        <translation>Le nombre et le rythme ne suffisent pas. Essayez d’autres types d’ennemis, ou changez l’argent ou les emplacements.</translation>
    </message>
</context>
<context>
    <name>ravelin::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Minicarte</translation>
    </message>
</context>
<context>
    <name>ravelin::Notice</name>
    <message>
        <source>…and %1 more.</source>
        <translation>…et %1 de plus.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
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
        <translation>Vague %1</translation>
    </message>
</context>
<context>
    <name>ravelin::OfferGrid</name>
    <message>
        <source>Shift-click sends five.</source>
        <translation>Maj+clic en envoie cinq.</translation>
    </message>
</context>
<context>
    <name>ravelin::PauseMenu</name>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Charger</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation>Encyclopédie</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>Menu principal</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>ravelin::PlayScreen</name>
    <message>
        <source>Fit the map (%1). The wheel zooms; dragging pans.</source>
        <translation>Cadrer la carte (%1). La molette zoome&#xa0;; glisser déplace la vue.</translation>
    </message>
    <message>
        <source>Show the distance map (%1)</source>
        <translation>Afficher la carte des distances (%1)</translation>
    </message>
    <message>
        <source>Wound back to before your last order. %1 plays on; the timeline leads forward again.</source>
        <translation>Retour avant votre dernier ordre. %1 pour reprendre&#xa0;; la frise permet de revenir en avant.</translation>
    </message>
    <message>
        <source>The last wave</source>
        <translation>Dernière vague</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Vague %1</translation>
    </message>
    <message>
        <source>Turned back three times, a walker now climbs over towers.</source>
        <translation>Après trois demi-tours, un marcheur escalade désormais les tours.</translation>
    </message>
    <message>
        <source>The rest of the wall was not built.</source>
        <translation>Le reste du mur n’a pas été construit.</translation>
    </message>
</context>
<context>
    <name>ravelin::PlayTool</name>
    <message>
        <source>This tower comes with wave %1.</source>
        <translation>Cette tour arrive à la vague %1.</translation>
    </message>
</context>
<context>
    <name>ravelin::PlaytestPanel</name>
    <message>
        <source>Starting lives left</source>
        <translation>Vies de départ restantes</translation>
    </message>
    <message>
        <source>Watch a win</source>
        <translation>Voir une victoire</translation>
    </message>
    <message>
        <source>Balance waves…</source>
        <translation>Équilibrer…</translation>
    </message>
    <message>
        <source>This level cannot be played yet</source>
        <translation>Ce niveau n’est pas encore jouable</translation>
    </message>
    <message>
        <source>Balance the waves</source>
        <translation>Équilibrer les vagues</translation>
    </message>
    <message>
        <source>The waves are rescaled until the bots&apos; results fit.
Easy: a novice usually wins.
Normal: an average player usually wins, and a novice does not.
Hard: only an expert usually wins.</source>
        <translation>Les vagues sont ajustées jusqu’à ce que les résultats des bots conviennent.
Facile&#xa0;: un novice gagne en général.
Normal&#xa0;: un joueur moyen gagne en général, mais pas un novice.
Difficile&#xa0;: seul un expert gagne en général.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The waves already fit, so there is nothing to change.</source>
        <translation>Les vagues conviennent déjà&#xa0;: rien à changer.</translation>
    </message>
    <message>
        <source>Balanced waves</source>
        <translation>Vagues équilibrées</translation>
    </message>
    <message>
        <source>The nearest waves that were found</source>
        <translation>Les vagues les plus proches du but</translation>
    </message>
    <message>
        <source>Health of each wave: before (dashed) and after</source>
        <translation>Santé de chaque vague&#xa0;: avant (tirets) et après</translation>
    </message>
    <message>
        <source>Lives, before</source>
        <translation>Vies, avant</translation>
    </message>
    <message>
        <source>Lives, after</source>
        <translation>Vies, après</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>No win yet</source>
        <translation>Pas encore gagné</translation>
    </message>
    <message>
        <source>No win found</source>
        <translation>Aucune victoire trouvée</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Gagnable</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Tester</translation>
    </message>
    <message>
        <source>Balancing…</source>
        <translation>Équilibrage…</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Test en cours…</translation>
    </message>
    <message>
        <source>Can it be won?</source>
        <translation>Peut-on gagner&#xa0;?</translation>
    </message>
    <message>
        <source>Bots of three skills play your level.</source>
        <translation>Des bots de trois forces jouent votre niveau.</translation>
    </message>
    <message>
        <source>Stale: the level has changed since.</source>
        <translation>Périmé&#xa0;: le niveau a changé depuis.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s) on normal.</source>
        <translation>
            <numerusform>Sur %Ln partie en Normal.</numerusform>
            <numerusform>Sur %Ln parties en Normal.</numerusform>
        </translation>
    </message>
    <message>
        <source>Esc or an edit stops it.</source>
        <translation>Échap ou une modification l’arrête.</translation>
    </message>
</context>
<context>
    <name>ravelin::Playtester</name>
    <message>
        <source>Balancing has stopped, because the level was edited.</source>
        <translation>Équilibrage arrêté, car le niveau a été modifié.</translation>
    </message>
</context>
<context>
    <name>ravelin::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>None. F5 plays the level.</source>
        <translation>Aucun. F5 lance le niveau.</translation>
    </message>
</context>
<context>
    <name>ravelin::PropertiesSheet</name>
    <message>
        <source>Level properties</source>
        <translation>Propriétés du niveau</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Biome</source>
        <translation>Biome</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Prairie</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Désert</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Neige</translation>
    </message>
    <message>
        <source>Volcanic</source>
        <translation>Volcan</translation>
    </message>
    <message>
        <source>Scenery seed</source>
        <translation>Graine du décor</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Défense</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Siège</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Argent</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vies</translation>
    </message>
    <message>
        <source>Allowed towers</source>
        <translation>Tours autorisées</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>As in the rule set</source>
        <translation>Selon le jeu de règles</translation>
    </message>
    <message>
        <source>The level&apos;s own</source>
        <translation>Celui du niveau</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Depuis un fichier…</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Jeu de règles</translation>
    </message>
    <message>
        <source>Use a rule set</source>
        <translation>Utiliser un jeu de règles</translation>
    </message>
    <message>
        <source>Rule sets (*.json)</source>
        <translation>Jeux de règles (*.json)</translation>
    </message>
    <message>
        <source>This rule set cannot be used</source>
        <translation>Ce jeu de règles est inutilisable</translation>
    </message>
</context>
<context>
    <name>ravelin::ResultScreen</name>
    <message>
        <source>Victory</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>The campaign is won, and the frontier is safe.</source>
        <translation>La campagne est gagnée, la frontière est sauve.</translation>
    </message>
    <message>
        <source>Without a rewind</source>
        <translation>Sans rembobiner</translation>
    </message>
    <message>
        <source>Your best so far</source>
        <translation>Votre record</translation>
    </message>
    <message numerus="yes">
        <source>Keep %Ln life(s) for another star</source>
        <translation>
            <numerusform>Gardez %Ln vie pour une étoile de plus</numerusform>
            <numerusform>Gardez %Ln vies pour une étoile de plus</numerusform>
        </translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>Play on, endlessly</source>
        <translation>Continuer sans fin</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Rembobiner</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>Menu principal</translation>
    </message>
    <message>
        <source>The rival&apos;s castle has fallen.</source>
        <translation>Le château rival est tombé.</translation>
    </message>
    <message>
        <source>Your castle has fallen.</source>
        <translation>Votre château est tombé.</translation>
    </message>
    <message>
        <source>You held out to the end of wave %1.</source>
        <translation>Vous avez tenu jusqu’au bout de la vague %1.</translation>
    </message>
    <message>
        <source>The defence fell in wave %1.</source>
        <translation>La défense a cédé à la vague %1.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Your castle</source>
        <translation>Votre château</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vies</translation>
    </message>
    <message>
        <source>The rival&apos;s</source>
        <translation>Château rival</translation>
    </message>
    <message>
        <source>Got through</source>
        <translation>Percées</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Victimes</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
</context>
<context>
    <name>ravelin::RoadTool</name>
    <message>
        <source>No road can reach that cell.</source>
        <translation>Aucune route ne peut atteindre cette case.</translation>
    </message>
    <message>
        <source>Lay a road</source>
        <translation>Tracer une route</translation>
    </message>
</context>
<context>
    <name>ravelin::RouteTool</name>
    <message>
        <source>Edit a route</source>
        <translation>Modifier un itinéraire</translation>
    </message>
    <message>
        <source>Draw a route</source>
        <translation>Tracer un itinéraire</translation>
    </message>
    <message>
        <source>Remove a route</source>
        <translation>Supprimer un itinéraire</translation>
    </message>
</context>
<context>
    <name>ravelin::SaveList</name>
    <message>
        <source>★ Won without a rewind</source>
        <translation>★ Gagnée sans rembobiner</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Lost in wave %1</source>
        <translation>Perdue à la vague %1</translation>
    </message>
    <message>
        <source>Wave %1 of %2</source>
        <translation>Vague %1 sur %2</translation>
    </message>
    <message>
        <source>%1 · Lives %2 · Money %3</source>
        <translation>%1 · Vies %2 · Argent %3</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>It is damaged, but has a backup to load.</source>
        <translation>Endommagée, mais sa copie peut être chargée.</translation>
    </message>
</context>
<context>
    <name>ravelin::SaveSheet</name>
    <message>
        <source>Save the game</source>
        <translation>Sauvegarder la partie</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>ravelin::Selection</name>
    <message>
        <source>Move tiles</source>
        <translation>Déplacer des tuiles</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
</context>
<context>
    <name>ravelin::Settings</name>
    <message>
        <source>Your settings were damaged</source>
        <translation>Vos options étaient endommagées</translation>
    </message>
    <message>
        <source>Those that could be read are in use. The damaged file is kept as %1.</source>
        <translation>Celles qui étaient lisibles sont utilisées. Le fichier endommagé est conservé sous %1.</translation>
    </message>
    <message>
        <source>Your settings cannot be read</source>
        <translation>Vos options sont illisibles</translation>
    </message>
    <message>
        <source>Your settings were not saved</source>
        <translation>Vos options n’ont pas été enregistrées</translation>
    </message>
</context>
<context>
    <name>ravelin::SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>Celle du système</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation>Effets sonores</translation>
    </message>
    <message>
        <source>Interface scale</source>
        <translation>Taille de l’interface</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Hints in play</source>
        <translation>Conseils en jeu</translation>
    </message>
    <message>
        <source>Turning them off and on again shows them all anew.</source>
        <translation>Désactivez-les puis réactivez-les pour tous les revoir.</translation>
    </message>
    <message>
        <source>All effects</source>
        <translation>Tous les effets</translation>
    </message>
    <message>
        <source>Post effects</source>
        <translation>Post-traitement</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>Halo lumineux</translation>
    </message>
    <message>
        <source>Tone mapping</source>
        <translation>Mappage tonal</translation>
    </message>
    <message>
        <source>Chromatic aberration</source>
        <translation>Aberration chromatique</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Basse</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Haute</translation>
    </message>
    <message>
        <source>Comfort</source>
        <translation>Confort</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Animations réduites</translation>
    </message>
    <message>
        <source>Colour-blind palette</source>
        <translation>Palette pour daltoniens</translation>
    </message>
    <message>
        <source>The machines came to party</source>
        <translation>Les machines font la fête</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>Something is hiding here</source>
        <translation>Quelque chose se cache ici</translation>
    </message>
</context>
<context>
    <name>ravelin::ShopDialog</name>
    <message>
        <source>Build a tower</source>
        <translation>Bâtir une tour</translation>
    </message>
    <message>
        <source>Point at one to see its range.</source>
        <translation>Survolez-en une pour voir sa portée.</translation>
    </message>
</context>
<context>
    <name>ravelin::SkillResults</name>
    <message>
        <source>wins %1%</source>
        <translation>gagne à %1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 · falls in %2</source>
        <translation>%1 · cède vague %2</translation>
    </message>
</context>
<context>
    <name>ravelin::StarRow</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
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
        <translation>Votre château</translation>
    </message>
    <message>
        <source>The rival&apos;s castle</source>
        <translation>Château rival</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Vague</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vies</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Argent</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Save, load or leave (Esc)</source>
        <translation>Sauvegarder, charger ou quitter (Échap)</translation>
    </message>
    <message>
        <source>Pause (%1)</source>
        <translation>Pause (%1)</translation>
    </message>
    <message>
        <source>Speed: %1 is faster, %2 is slower</source>
        <translation>Vitesse&#xa0;: %1 accélère, %2 ralentit</translation>
    </message>
    <message>
        <source>Winner!</source>
        <translation>Victoire&#xa0;!</translation>
    </message>
    <message>
        <source>Defeated</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>Placement</translation>
    </message>
    <message>
        <source>Awaiting start</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Wave in progress</source>
        <translation>Vague en cours</translation>
    </message>
    <message>
        <source>Troops at %1</source>
        <translation>Troupes à %1</translation>
    </message>
    <message>
        <source>Siege in progress</source>
        <translation>Siège en cours</translation>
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
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>ravelin::StrokeTool</name>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Paint: %1</source>
        <translation>Peindre&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ravelin::TileModel</name>
    <message>
        <source>%1 is not a tile code. They are 0, and 2 to 12.</source>
        <translation>%1 n’est pas un code de tuile. Les codes sont 0, et 2 à 12.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>Buildable</source>
        <translation>Socle</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Champ</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>Boue</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Eau</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lave</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Rocher</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Forêt</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
</context>
<context>
    <name>ravelin::TilePalette</name>
    <message>
        <source>Tiles</source>
        <translation>Tuiles</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>Code %1</translation>
    </message>
    <message>
        <source>Walk weight %1</source>
        <translation>Coût de passage %1</translation>
    </message>
    <message>
        <source>Nothing walks here</source>
        <translation>Infranchissable</translation>
    </message>
    <message>
        <source>Towers can stand here</source>
        <translation>On peut y bâtir des tours</translation>
    </message>
</context>
<context>
    <name>ravelin::TimelineBar</name>
    <message>
        <source>Take over from here</source>
        <translation>Prendre la main ici</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Frise</translation>
    </message>
    <message>
        <source>This release plays differently from the record, first seen at %1. It is put back on course at each wave.</source>
        <translation>Cette version s’écarte de l’enregistrement, dès %1. Le replay est recalé à chaque vague.</translation>
    </message>
    <message>
        <source>Drag to any moment</source>
        <translation>Glissez au moment voulu</translation>
    </message>
    <message>
        <source>%1 plays on from here, and forgets what came later</source>
        <translation>%1 reprend d’ici et efface la suite</translation>
    </message>
    <message>
        <source>Drag back to any moment and play on from there · %1 takes back an order</source>
        <translation>Revenez au moment voulu et reprenez de là · %1 annule un ordre</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
</context>
<context>
    <name>ravelin::ToolBox</name>
    <message>
        <source>Drag to paint. Shift draws a line. A right click picks the tile.</source>
        <translation>Glissez pour peindre. Maj trace une ligne. Le clic droit prélève la tuile.</translation>
    </message>
    <message>
        <source>Drag out a line.</source>
        <translation>Glissez pour tracer une ligne.</translation>
    </message>
    <message>
        <source>Drag out a rectangle. With Shift, only its outline.</source>
        <translation>Tracez un rectangle. Avec Maj, seulement son contour.</translation>
    </message>
    <message>
        <source>Click to fill a region.</source>
        <translation>Cliquez pour remplir une zone.</translation>
    </message>
    <message>
        <source>Drag to erase to ground. Shift draws a line.</source>
        <translation>Glissez pour remettre le sol à nu. Maj trace une ligne.</translation>
    </message>
    <message>
        <source>Click where the road begins, then where it ends.</source>
        <translation>Cliquez au début de la route, puis à sa fin.</translation>
    </message>
    <message>
        <source>Drag to select, and drag the selection to move it. Shift adds.</source>
        <translation>Glissez pour sélectionner, puis pour déplacer la sélection. Maj ajoute.</translation>
    </message>
    <message>
        <source>Click to select a region, and drag it to move it. Shift adds.</source>
        <translation>Cliquez pour sélectionner une zone, glissez pour la déplacer. Maj ajoute.</translation>
    </message>
    <message>
        <source>Click point by point; Enter ends. Drag a point or a line. A right click removes it.</source>
        <translation>Cliquez point par point&#xa0;; Entrée termine. Déplacez un point ou une ligne. Le clic droit supprime.</translation>
    </message>
    <message>
        <source>Drag out a town. The wheel resizes it, and with the right button held, its zone.</source>
        <translation>Tracez une ville. La molette règle sa taille et, bouton droit enfoncé, celle de sa zone.</translation>
    </message>
</context>
<context>
    <name>ravelin::ToolStrip</name>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symétrie</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinceau</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>Lay a road</source>
        <translation>Tracer une route</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Baguette</translation>
    </message>
    <message>
        <source>Draw a route</source>
        <translation>Tracer un itinéraire</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Ville</translation>
    </message>
    <message>
        <source>Size </source>
        <translation>Taille </translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Taille du pinceau</translation>
    </message>
    <message>
        <source>Brush size ([ and ])</source>
        <translation>Taille du pinceau ([ et ])</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>Agrandir le pinceau</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>Réduire le pinceau</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>Aucune symétrie</translation>
    </message>
    <message>
        <source>Mirror left and right</source>
        <translation>Miroir gauche-droite</translation>
    </message>
    <message>
        <source>Mirror top and bottom</source>
        <translation>Miroir haut-bas</translation>
    </message>
    <message>
        <source>Mirror both ways</source>
        <translation>Double miroir</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Demi-tour</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Quart de tour</translation>
    </message>
</context>
<context>
    <name>ravelin::TownPanel</name>
    <message>
        <source>The goal is a town</source>
        <translation>L’objectif est une ville</translation>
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
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Place the town</source>
        <translation>Placer la ville</translation>
    </message>
    <message>
        <source>Remove the town</source>
        <translation>Supprimer la ville</translation>
    </message>
    <message>
        <source>Change the town</source>
        <translation>Modifier la ville</translation>
    </message>
</context>
<context>
    <name>ravelin::TownTool</name>
    <message>
        <source>Move the town</source>
        <translation>Déplacer la ville</translation>
    </message>
    <message>
        <source>Place the town</source>
        <translation>Placer la ville</translation>
    </message>
    <message>
        <source>Resize the exclusion zone</source>
        <translation>Redimensionner la zone d’exclusion</translation>
    </message>
    <message>
        <source>Resize the town</source>
        <translation>Redimensionner la ville</translation>
    </message>
</context>
<context>
    <name>ravelin::UpgradeDialog</name>
    <message>
        <source>Level %1 of %2</source>
        <translation>Rang %1 sur %2</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Premier</translation>
    </message>
    <message>
        <source>Fires on the enemy nearest its goal</source>
        <translation>Vise l’ennemi le plus près de son but</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Dernier</translation>
    </message>
    <message>
        <source>Fires on the enemy furthest from its goal</source>
        <translation>Vise l’ennemi le plus loin de son but</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Proche</translation>
    </message>
    <message>
        <source>Fires on the enemy nearest the tower</source>
        <translation>Vise l’ennemi le plus près de la tour</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>Fort</translation>
    </message>
    <message>
        <source>Fires on the enemy with the most health</source>
        <translation>Vise l’ennemi qui a le plus de santé</translation>
    </message>
    <message>
        <source>Weakest</source>
        <translation>Faible</translation>
    </message>
    <message>
        <source>Fires on the enemy with the least health</source>
        <translation>Vise l’ennemi qui a le moins de santé</translation>
    </message>
    <message>
        <source>Upgrade · %1</source>
        <translation>Améliorer · %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 earned</source>
        <translation>Gains&#xa0;: %1</translation>
    </message>
    <message>
        <source>Lives given: %1</source>
        <translation>Vies données&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln kill(s) · %1 damage dealt</source>
        <translation>
            <numerusform>%Ln victime · dégâts&#xa0;: %1</numerusform>
            <numerusform>%Ln victimes · dégâts&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Sell · %1</source>
        <translation>Vendre · %1</translation>
    </message>
</context>
<context>
    <name>ravelin::WaitNote</name>
    <message>
        <source>One moment…</source>
        <translation>Un instant…</translation>
    </message>
</context>
<context>
    <name>ravelin::WaveChart</name>
    <message>
        <source>Health and income of each wave</source>
        <translation>Santé et revenus de chaque vague</translation>
    </message>
    <message>
        <source>Health is drawn on a square-root scale, so that early waves show.</source>
        <translation>La santé suit une échelle en racine carrée, pour que les premières vagues se voient.</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Vague %1</translation>
    </message>
    <message>
        <source>Each wave</source>
        <translation>Par vague</translation>
    </message>
    <message>
        <source>▮ Health %1</source>
        <translation>▮ Santé %1</translation>
    </message>
    <message>
        <source>▮ Health</source>
        <translation>▮ Santé</translation>
    </message>
    <message>
        <source>— Income %1</source>
        <translation>— Revenus %1</translation>
    </message>
    <message>
        <source>— Income</source>
        <translation>— Revenus</translation>
    </message>
</context>
<context>
    <name>ravelin::WaveModel</name>
    <message>
        <source>Edit wave %1</source>
        <translation>Modifier la vague %1</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1&#xa0;ms</translation>
    </message>
    <message>
        <source>By turns</source>
        <translation>Tour à tour</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>Départ %1</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Vague</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Ennemi</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervalle</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Depuis</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>Apparition</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Délai</translation>
    </message>
</context>
<context>
    <name>ravelin::WavePanel</name>
    <message>
        <source>Copy them here to edit</source>
        <translation>Les copier pour les modifier</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Vague</translation>
    </message>
    <message>
        <source>Add a wave after this one</source>
        <translation>Ajouter une vague après celle-ci</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>Apparition</translation>
    </message>
    <message>
        <source>Add a spawn to this wave</source>
        <translation>Ajouter une apparition à cette vague</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Délai</translation>
    </message>
    <message>
        <source>Add a delay to this wave</source>
        <translation>Ajouter un délai à cette vague</translation>
    </message>
    <message>
        <source>Duplicate the selected events, or the wave if all of it is selected</source>
        <translation>Dupliquer les événements sélectionnés, ou la vague si elle l’est en entier</translation>
    </message>
    <message>
        <source>Move the event up, or the wave if all of it is selected</source>
        <translation>Monter l’événement, ou la vague si elle est sélectionnée en entier</translation>
    </message>
    <message>
        <source>Move the event down, or the wave if all of it is selected</source>
        <translation>Descendre l’événement, ou la vague si elle est sélectionnée en entier</translation>
    </message>
    <message>
        <source>Remove the selected events</source>
        <translation>Supprimer les événements sélectionnés</translation>
    </message>
    <message>
        <source>Fill a range of waves by a growth rule</source>
        <translation>Remplir une série de vagues selon une règle de croissance</translation>
    </message>
    <message>
        <source>Copy the rule set&apos;s waves</source>
        <translation>Copier les vagues du jeu de règles</translation>
    </message>
    <message>
        <source>Add a wave</source>
        <translation>Ajouter une vague</translation>
    </message>
    <message>
        <source>Add an event</source>
        <translation>Ajouter un événement</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Réordonner</translation>
    </message>
    <message>
        <source>Remove events</source>
        <translation>Supprimer des événements</translation>
    </message>
    <message>
        <source>A siege has no waves: the rival sends troops.</source>
        <translation>Un siège n’a pas de vagues&#xa0;: le rival envoie des troupes.</translation>
    </message>
    <message>
        <source>With no waves of its own, the level plays its rule set&apos;s %1.</source>
        <translation>Sans vagues propres, le niveau joue celles de son jeu de règles (%1).</translation>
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
        <translation>Vagues terminées</translation>
    </message>
    <message>
        <source>No enemies</source>
        <translation>Aucun ennemi</translation>
    </message>
</context>
<context>
    <name>ravelin::WaveTable</name>
    <message>
        <source> ms</source>
        <translation>&#xa0;ms</translation>
    </message>
    <message>
        <source>Wave events</source>
        <translation>Événements des vagues</translation>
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
