<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>data</name>
    <message>
        <source>Cinder Keep</source>
        <translation>Glutfeste</translation>
    </message>
    <message>
        <source>Two castles in a ring of fire. Build, send troops, and bring the other one down.</source>
        <translation>Zwei Burgen in einem Feuerring. Baue, schicke Truppen und bring die andere zu Fall.</translation>
    </message>
    <message>
        <source>Frosthollow</source>
        <translation>Frostgrund</translation>
    </message>
    <message>
        <source>Long Meadow</source>
        <translation>Lange Aue</translation>
    </message>
    <message>
        <source>Mill Road</source>
        <translation>Mühlenweg</translation>
    </message>
    <message>
        <source>Machines are on the road to the old mill. Hold the keep through forty waves.</source>
        <translation>Maschinen ziehen zur alten Mühle. Halte die Burg vierzig Wellen lang.</translation>
    </message>
    <message>
        <source>Serpent Dunes</source>
        <translation>Schlangendünen</translation>
    </message>
    <message>
        <source>Slicers race along a road that loops over itself. Tanks neither upgrade nor sell.</source>
        <translation>Spalter rasen über eine Straße, die sich selbst kreuzt. Panzer lassen sich weder ausbauen noch verkaufen.</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Panzer</translation>
    </message>
    <message>
        <source>One shot a second at short range.</source>
        <translation>Ein Schuss pro Sekunde, kurze Reichweite.</translation>
    </message>
    <message>
        <source>Super tank</source>
        <translation>Superpanzer</translation>
    </message>
    <message>
        <source>Twice as fast, three times as hard, and further.</source>
        <translation>Doppelt so schnell, dreimal so stark, reicht weiter.</translation>
    </message>
    <message>
        <source>Slicer</source>
        <translation>Spalter</translation>
    </message>
    <message>
        <source>Small and quick.</source>
        <translation>Klein und flink.</translation>
    </message>
    <message>
        <source>Superslicer</source>
        <translation>Superspalter</translation>
    </message>
    <message>
        <source>Splits into two slicers.</source>
        <translation>Zerfällt in zwei Spalter.</translation>
    </message>
    <message>
        <source>Megaslicer</source>
        <translation>Megaspalter</translation>
    </message>
    <message>
        <source>Splits into two superslicers.</source>
        <translation>Zerfällt in zwei Superspalter.</translation>
    </message>
    <message>
        <source>Apexslicer</source>
        <translation>Erzspalter</translation>
    </message>
    <message>
        <source>Slow and tough. Splits into four megaslicers.</source>
        <translation>Langsam und zäh. Zerfällt in vier Megaspalter.</translation>
    </message>
    <message>
        <source>Airstrike</source>
        <translation>Luftschlag</translation>
    </message>
    <message>
        <source>A plane crosses the map through the cell, by turns across and down, and drops bombs.</source>
        <translation>Ein Bomber quert die Karte über dem Feld, abwechselnd waagerecht und senkrecht.</translation>
    </message>
    <message>
        <source>Rapid fire</source>
        <translation>Schnellfeuer</translation>
    </message>
    <message>
        <source>Fast, weak and cheap. Hits walkers and flyers.</source>
        <translation>Schnell, schwach, billig. Trifft Läufer und Flieger.</translation>
    </message>
    <message>
        <source>Hailstorm</source>
        <translation>Kugelhagel</translation>
    </message>
    <message>
        <source>Fires on three enemies at once.</source>
        <translation>Feuert auf drei Gegner zugleich.</translation>
    </message>
    <message>
        <source>Shredder</source>
        <translation>Schredder</translation>
    </message>
    <message>
        <source>Tears armour: its target takes more damage from everything.</source>
        <translation>Zerfetzt Panzerung: Sein Ziel nimmt von allem mehr Schaden.</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>Kanone</translation>
    </message>
    <message>
        <source>Damages everything near the hit. Cannot hit flyers.</source>
        <translation>Schadet allem nahe am Einschlag. Trifft keine Flieger.</translation>
    </message>
    <message>
        <source>Mortar</source>
        <translation>Mörser</translation>
    </message>
    <message>
        <source>Slow, far-reaching shells with a huge blast.</source>
        <translation>Langsame, weitreichende Granaten mit riesigem Radius.</translation>
    </message>
    <message>
        <source>Firebomb</source>
        <translation>Brandbombe</translation>
    </message>
    <message>
        <source>Leaves the ground burning.</source>
        <translation>Setzt den Boden in Brand.</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Frost</translation>
    </message>
    <message>
        <source>Slows everything in its radius.</source>
        <translation>Bremst alles in seinem Umkreis.</translation>
    </message>
    <message>
        <source>Deep freeze</source>
        <translation>Eisstarre</translation>
    </message>
    <message>
        <source>Every few seconds, freezes everything near it almost solid.</source>
        <translation>Lässt alle paar Sekunden alles in der Nähe fast erstarren.</translation>
    </message>
    <message>
        <source>Brittle frost</source>
        <translation>Klirrfrost</translation>
    </message>
    <message>
        <source>What it slows also takes more damage.</source>
        <translation>Was er bremst, nimmt auch mehr Schaden.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Strikes one enemy and jumps to two more.</source>
        <translation>Trifft einen Gegner und springt auf zwei weitere.</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Gewitter</translation>
    </message>
    <message>
        <source>Jumps on through a whole crowd.</source>
        <translation>Springt durch eine ganze Meute.</translation>
    </message>
    <message>
        <source>Overload</source>
        <translation>Überladung</translation>
    </message>
    <message>
        <source>A massive bolt that stuns, and shatters shields.</source>
        <translation>Ein gewaltiger Blitz, der betäubt und Schilde sprengt.</translation>
    </message>
    <message>
        <source>High calibre</source>
        <translation>Großkaliber</translation>
    </message>
    <message>
        <source>Very slow, massive damage. The tank killer.</source>
        <translation>Sehr langsam, enormer Schaden. Der Panzerknacker.</translation>
    </message>
    <message>
        <source>Railgun</source>
        <translation>Railgun</translation>
    </message>
    <message>
        <source>Hits at once, from across the map.</source>
        <translation>Trifft sofort, quer über die Karte.</translation>
    </message>
    <message>
        <source>Demolisher</source>
        <translation>Zerstörer</translation>
    </message>
    <message>
        <source>Its shells wreck everything around the target.</source>
        <translation>Seine Granaten verwüsten alles rund ums Ziel.</translation>
    </message>
    <message>
        <source>Acid</source>
        <translation>Säure</translation>
    </message>
    <message>
        <source>Lobs a pool that eats at every walker inside it.</source>
        <translation>Wirft eine Lache, die jeden Läufer darin zerfrisst.</translation>
    </message>
    <message>
        <source>Tar</source>
        <translation>Teer</translation>
    </message>
    <message>
        <source>Wide, lasting pools that also bog walkers down.</source>
        <translation>Große, langlebige Lachen, die Läufer auch bremsen.</translation>
    </message>
    <message>
        <source>Miasma</source>
        <translation>Gifthauch</translation>
    </message>
    <message>
        <source>A cloud around the tower that eats at everything, flyers too.</source>
        <translation>Eine Wolke um den Turm, die alles zerfrisst, auch Flieger.</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Münzerei</translation>
    </message>
    <message>
        <source>Earns while a wave runs, and pays after each wave.</source>
        <translation>Verdient während einer Welle und zahlt nach jeder aus.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>Pays interest on your savings after each wave.</source>
        <translation>Verzinst dein Erspartes nach jeder Welle.</translation>
    </message>
    <message>
        <source>Salvage yard</source>
        <translation>Schrottplatz</translation>
    </message>
    <message>
        <source>Kills near it pay double.</source>
        <translation>Nahe Abschüsse zahlen doppelt.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Lazarett</translation>
    </message>
    <message>
        <source>Gives lives after each wave, with no ceiling.</source>
        <translation>Gibt nach jeder Welle Leben, ohne Obergrenze.</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>Hospital</translation>
    </message>
    <message>
        <source>Gives far more lives after each wave.</source>
        <translation>Gibt nach jeder Welle weit mehr Leben.</translation>
    </message>
    <message>
        <source>War banner</source>
        <translation>Kriegsbanner</translation>
    </message>
    <message>
        <source>Towers near it deal more damage.</source>
        <translation>Nahe Türme machen mehr Schaden.</translation>
    </message>
    <message>
        <source>Flak</source>
        <translation>Flak</translation>
    </message>
    <message>
        <source>The answer to flyers. Cannot hit walkers.</source>
        <translation>Die Antwort auf Flieger. Trifft keine Läufer.</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Raketen</translation>
    </message>
    <message>
        <source>Two long-range missiles that also hit walkers.</source>
        <translation>Zwei Langstreckenraketen, die auch Läufer treffen.</translation>
    </message>
    <message>
        <source>Net launcher</source>
        <translation>Netzwerfer</translation>
    </message>
    <message>
        <source>Tangles whole flights and drags them to a crawl.</source>
        <translation>Fängt ganze Schwärme und bremst sie stark aus.</translation>
    </message>
    <message>
        <source>Barricade</source>
        <translation>Barrikade</translation>
    </message>
    <message>
        <source>A cheap block for mazes. A tower can be built over it.</source>
        <translation>Billiger Block für Labyrinthe. Mit einem Turm überbaubar.</translation>
    </message>
    <message>
        <source>Razor wire</source>
        <translation>Stacheldraht</translation>
    </message>
    <message>
        <source>Snags the walkers that brush past.</source>
        <translation>Bremst Läufer, die ihn streifen.</translation>
    </message>
    <message>
        <source>Brazier</source>
        <translation>Feuerkorb</translation>
    </message>
    <message>
        <source>Scorches the walkers around it.</source>
        <translation>Versengt die Läufer ringsum.</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Läufer</translation>
    </message>
    <message>
        <source>The plain one.</source>
        <translation>Das Fußvolk.</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>Flitzer</translation>
    </message>
    <message>
        <source>Quick and frail.</source>
        <translation>Flink, aber schwach.</translation>
    </message>
    <message>
        <source>Armoured</source>
        <translation>Kürassier</translation>
    </message>
    <message>
        <source>Slow and strong.</source>
        <translation>Langsam und stark.</translation>
    </message>
    <message>
        <source>The boss. Bring high calibre.</source>
        <translation>Der Boss. Hier hilft Großkaliber.</translation>
    </message>
    <message>
        <source>Splits into four megaslicers.</source>
        <translation>Zerfällt in vier Megaspalter.</translation>
    </message>
    <message>
        <source>Flyer</source>
        <translation>Flieger</translation>
    </message>
    <message>
        <source>Flies straight over any maze.</source>
        <translation>Überfliegt jedes Labyrinth.</translation>
    </message>
    <message>
        <source>Shielded</source>
        <translation>Schildträger</translation>
    </message>
    <message>
        <source>Its shield grows back when it is left alone.</source>
        <translation>Sein Schild lädt sich auf, wenn er Ruhe hat.</translation>
    </message>
    <message>
        <source>Mender</source>
        <translation>Heiler</translation>
    </message>
    <message>
        <source>Heals the others around it.</source>
        <translation>Heilt die anderen ringsum.</translation>
    </message>
    <message>
        <source>Carrier</source>
        <translation>Transporter</translation>
    </message>
    <message>
        <source>A boss that drops walkers as it goes.</source>
        <translation>Ein Boss, der unterwegs Läufer absetzt.</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>Burns walkers for a while. They go round it if they can.</source>
        <translation>Verbrennt Läufer eine Weile. Sie weichen möglichst aus.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Slows walkers for a while. They go round it if they can.</source>
        <translation>Bremst Läufer eine Weile. Sie weichen möglichst aus.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Blocks one cell for a while, if there is another way.</source>
        <translation>Sperrt kurz ein Feld, sofern es einen anderen Weg gibt.</translation>
    </message>
    <message>
        <source>Ashfall</source>
        <translation>Ascheregen</translation>
    </message>
    <message>
        <source>The town is already burning, and has few lives left. Health towers are cheap: mend it between the waves.</source>
        <translation>Die Stadt brennt schon und hat kaum noch Leben. Lazarette sind billig: Heile sie zwischen den Wellen.</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Lawine</translation>
    </message>
    <message>
        <source>There is no rest between waves. They pour down the mountain, and you build as they come.</source>
        <translation>Keine Rast zwischen den Wellen. Sie stürzen den Berg herab, und du baust, während sie kommen.</translation>
    </message>
    <message>
        <source>Boomtown</source>
        <translation>Goldrausch</translation>
    </message>
    <message>
        <source>The waves pay nothing here, but money towers are cheap. Invest early, and guard what you earn.</source>
        <translation>Die Wellen bringen hier nichts ein, doch Münzereien sind billig. Investiere früh und schütze deinen Gewinn.</translation>
    </message>
    <message>
        <source>Caravan Road</source>
        <translation>Karawanenstraße</translation>
    </message>
    <message>
        <source>Carriers unload walkers all along the road. Stop them early, or fight their whole cargo.</source>
        <translation>Transporter setzen überall Läufer ab. Stoppe sie früh, oder kämpfe gegen ihre ganze Fracht.</translation>
    </message>
    <message>
        <source>Ember Bridge</source>
        <translation>Funkenbrücke</translation>
    </message>
    <message>
        <source>Lava burns whatever wades through it. Wall off the bridges, and the short way becomes the deadly one.</source>
        <translation>Lava verbrennt, was hindurchwatet. Sperre die Brücken, und der kurze Weg wird zum tödlichen.</translation>
    </message>
    <message>
        <source>They tunnel up in three places at once. Ring the town with walls, and remember that flyers cross them.</source>
        <translation>Sie graben sich an drei Stellen zugleich hoch. Ummauere die Stadt, doch denk daran: Flieger hält das nicht auf.</translation>
    </message>
    <message>
        <source>Glacier Gates</source>
        <translation>Gletschertore</translation>
    </message>
    <message>
        <source>A siege in a blizzard, where the armies pass each other unseen. Only towers can stop the troops.</source>
        <translation>Belagerung im Schneesturm: Die Heere ziehen ungesehen aneinander vorbei. Nur Türme stoppen die Truppen.</translation>
    </message>
    <message>
        <source>Hazelwick</source>
        <translation>Haselweiler</translation>
    </message>
    <message>
        <source>Horde</source>
        <translation>Horde</translation>
    </message>
    <message>
        <source>More than ten thousand at once. Hold the three fords with blasts, pools and lightning.</source>
        <translation>Über zehntausend auf einmal. Halte die drei Furten mit Granaten, Lachen und Blitzen.</translation>
    </message>
    <message>
        <source>Strikes one enemy and leaps on through the crowd.</source>
        <translation>Trifft einen Gegner und springt weiter durch die Meute.</translation>
    </message>
    <message>
        <source>Mite</source>
        <translation>Milbe</translation>
    </message>
    <message>
        <source>Feeble alone. It is never alone.</source>
        <translation>Allein schwach. Sie ist nie allein.</translation>
    </message>
    <message>
        <source>Gnat</source>
        <translation>Mücke</translation>
    </message>
    <message>
        <source>Swarms over cannon fire and acid.</source>
        <translation>Schwirrt über Kanonenfeuer und Säure.</translation>
    </message>
    <message>
        <source>Iron Parade</source>
        <translation>Eiserne Parade</translation>
    </message>
    <message>
        <source>Tanks, carriers and apexslicers march down the spiral, one giant after another. Bring your biggest guns.</source>
        <translation>Panzer, Transporter und Erzspalter ziehen die Spirale hinab, ein Riese nach dem anderen. Fahr schweres Geschütz auf.</translation>
    </message>
    <message>
        <source>Kite Hill</source>
        <translation>Drachenhügel</translation>
    </message>
    <message>
        <source>Flyers ignore the winding road and cut straight over the hill. Put flak under their line.</source>
        <translation>Flieger lassen die Serpentinen aus und kürzen über den Hügel ab. Stell Flak unter ihre Flugbahn.</translation>
    </message>
    <message>
        <source>Two gates and no road to keep them to. Wall the meadow into one maze for both, and mind the flyers.</source>
        <translation>Zwei Tore und keine Straße, die sie lenkt. Mach die Aue zu einem Labyrinth für beide, und achte auf Flieger.</translation>
    </message>
    <message>
        <source>The Old Foundry</source>
        <translation>Die alte Gießerei</translation>
    </message>
    <message>
        <source>The furnaces jam rapid fire and lightning. Make do with shells, acid and frost.</source>
        <translation>Die Öfen stören Schnellfeuer und Blitz. Behilf dich mit Granaten, Säure und Frost.</translation>
    </message>
    <message>
        <source>The Pay Chest</source>
        <translation>Die Kriegskasse</translation>
    </message>
    <message>
        <source>This purse is all you will get, but towers sell at full price. Each wave waits while you rebuild for it.</source>
        <translation>Mehr Geld gibt es nicht, doch Türme bringen beim Verkauf den vollen Preis. Jede Welle wartet, bis du umgebaut hast.</translation>
    </message>
    <message>
        <source>The Rookery</source>
        <translation>Der Krähenhorst</translation>
    </message>
    <message>
        <source>An air raid on a mountain town. Flocks rise from every side, and a few heavy walkers punish those who only look up.</source>
        <translation>Luftangriff auf eine Bergstadt. Schwärme steigen ringsum auf, und ein paar schwere Läufer strafen jeden, der nur nach oben schaut.</translation>
    </message>
    <message>
        <source>Seven Pillars</source>
        <translation>Sieben Säulen</translation>
    </message>
    <message>
        <source>Only seven places to build. Raise each tower to its last level, and choose its specialisation well.</source>
        <translation>Nur sieben Bauplätze. Bring jeden Turm auf die höchste Stufe und wähle seine Spezialisierung gut.</translation>
    </message>
    <message>
        <source>The Sheepfold</source>
        <translation>Der Schafpferch</translation>
    </message>
    <message>
        <source>There is no road here. Finish the old walls with cheap barricades, and make them walk the long way round.</source>
        <translation>Hier gibt es keine Straße. Ergänze die alten Mauern mit billigen Barrikaden und zwinge sie zum Umweg.</translation>
    </message>
    <message>
        <source>Skaters&apos; Eight</source>
        <translation>Die Eislauf-Acht</translation>
    </message>
    <message>
        <source>They skate a figure of eight at great speed, and pass the crossing three times. Slow them there.</source>
        <translation>Sie gleiten in rasantem Tempo eine Acht und passieren die Kreuzung dreimal. Bremse sie dort.</translation>
    </message>
    <message>
        <source>The Ravelin</source>
        <translation>Der Ravelin</translation>
    </message>
    <message>
        <source>The last stronghold. Everything they have comes through three gates, and the outwork is yours to finish.</source>
        <translation>Die letzte Festung. Alles, was sie haben, kommt durch drei Tore, und das Außenwerk musst du vollenden.</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>Dünnes Eis</translation>
    </message>
    <message>
        <source>Twin Gates</source>
        <translation>Zwillingstore</translation>
    </message>
    <message>
        <source>Two gates take turns, and then open together. The pads between the roads reach both.</source>
        <translation>Zwei Tore öffnen sich erst abwechselnd, dann zugleich. Die Bauplätze zwischen den Straßen decken beide ab.</translation>
    </message>
    <message>
        <source>Two Banks</source>
        <translation>Zwei Ufer</translation>
    </message>
    <message>
        <source>Your first siege: one bridge, two castles. Gather troops at a rally point, then charge across together.</source>
        <translation>Deine erste Belagerung: eine Brücke, zwei Burgen. Zieh Truppen am Sammelpunkt zusammen und stürme dann hinüber.</translation>
    </message>
    <message>
        <source>Nothing can be built on the lakes. Close the dry crossings, and they must wade slowly past your guns.</source>
        <translation>Auf den Seen lässt sich nicht bauen. Sperre die trockenen Übergänge, dann waten sie langsam an deinen Türmen vorbei.</translation>
    </message>
    <message>
        <source>They burrow up at the marks, in new places each wave. Fence the village in, and guard its two roads.</source>
        <translation>Sie graben sich an den Markierungen hoch, jede Welle woanders. Zäune das Dorf ein und bewache seine zwei Wege.</translation>
    </message>
</context>
<context>
    <name>ravelin::Archivist</name>
    <message>
        <source>Autosave</source>
        <translation>Auto-Spielstand</translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation>Das Spiel wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
    <message>
        <source>The autosave failed. %1</source>
        <translation>Automatisches Speichern fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>The replay was not saved</source>
        <translation>Das Replay wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Leave it all the same</source>
        <translation>Trotzdem verlassen</translation>
    </message>
</context>
<context>
    <name>ravelin::ArrayView</name>
    <message>
        <source>Tile codes</source>
        <translation>Kachelcodes</translation>
    </message>
</context>
<context>
    <name>ravelin::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Spielfeld</translation>
    </message>
</context>
<context>
    <name>ravelin::BuyPanel</name>
    <message>
        <source>Troops</source>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>Nächste Welle</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Taste: %1</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>Rally point (%1)</source>
        <translation>Sammelpunkt (%1)</translation>
    </message>
    <message>
        <source>New troops gather there until you charge.</source>
        <translation>Neue Truppen sammeln sich dort bis zum Sturm.</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Sturm</translation>
    </message>
    <message>
        <source>Charge (%1)</source>
        <translation>Sturm (%1)</translation>
    </message>
    <message>
        <source>Sends the gathered troops to the attack.</source>
        <translation>Schickt die gesammelten Truppen zum Angriff.</translation>
    </message>
    <message>
        <source>The siege is on</source>
        <translation>Belagerung läuft</translation>
    </message>
    <message>
        <source>Begin the siege</source>
        <translation>Belagerung starten</translation>
    </message>
    <message>
        <source>Last wave</source>
        <translation>Letzte Welle</translation>
    </message>
    <message>
        <source>Call now · +%1 bonus</source>
        <translation>Rufen · +%1 Bonus</translation>
    </message>
    <message>
        <source>Start wave %1</source>
        <translation>Welle %1 starten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln in the barracks</source>
        <translation>
            <numerusform>%Ln in der Kaserne</numerusform>
            <numerusform>%Ln in der Kaserne</numerusform>
        </translation>
    </message>
    <message>
        <source>in %1 s</source>
        <translation>in %1 s</translation>
    </message>
</context>
<context>
    <name>ravelin::CampaignMap</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>The Meadows</source>
        <translation>Die Auen</translation>
    </message>
    <message>
        <source>The Dunes</source>
        <translation>Die Dünen</translation>
    </message>
    <message>
        <source>The Snows</source>
        <translation>Das Eisland</translation>
    </message>
    <message>
        <source>The Fires</source>
        <translation>Das Glutland</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Open in the designer</source>
        <translation>Im Editor öffnen</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <translation>Level %1 · %2</translation>
    </message>
    <message>
        <source>Win %1 to open this level.</source>
        <translation>Gewinne „%1“, um dieses Level zu öffnen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) · %1</source>
        <translation>
            <numerusform>%Ln Leben · %1</numerusform>
            <numerusform>%Ln Leben · %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a rewind</source>
        <translation>Ohne Zurückspulen</translation>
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
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Shots / s</source>
        <translation>Schuss / s</translation>
    </message>
    <message>
        <source>Damage / s</source>
        <translation>Schaden / s</translation>
    </message>
    <message>
        <source>Pool / s</source>
        <translation>Lache / s</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>Sprünge</translation>
    </message>
    <message>
        <source>Slows by</source>
        <translation>Bremst um</translation>
    </message>
    <message>
        <source>Weakens by</source>
        <translation>Schwächt um</translation>
    </message>
    <message>
        <source>Money / s</source>
        <translation>Geld / s</translation>
    </message>
    <message>
        <source>Money / wave</source>
        <translation>Geld / Welle</translation>
    </message>
    <message>
        <source>Interest</source>
        <translation>Zinsen</translation>
    </message>
    <message>
        <source>Lives / wave</source>
        <translation>Leben / Welle</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Umkreis</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Bounty</source>
        <translation>Prämie</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Takes lives</source>
        <translation>Kostet Leben</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Beute</translation>
    </message>
    <message>
        <source>Seconds it lasts</source>
        <translation>Dauer in Sekunden</translation>
    </message>
    <message>
        <source>Seconds to recharge</source>
        <translation>Ladezeit in Sekunden</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Damage / s to troops</source>
        <translation>Schaden / s an Truppen</translation>
    </message>
    <message>
        <source>Damage / s to a castle</source>
        <translation>Schaden / s an Burgen</translation>
    </message>
</context>
<context>
    <name>ravelin::CellCursor</name>
    <message>
        <source>Enemies can walk here</source>
        <translation>Hier können Gegner laufen</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Landschaft</translation>
    </message>
    <message>
        <source>Free to build on</source>
        <translation>Frei zum Bauen</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Spalte %1, Zeile %2: %3</translation>
    </message>
</context>
<context>
    <name>ravelin::CellMenu</name>
    <message>
        <source>Upgrade</source>
        <translation>Ausbauen</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Verkaufen</translation>
    </message>
</context>
<context>
    <name>ravelin::Coach</name>
    <message>
        <source>Hints are off. The settings can bring them back.</source>
        <translation>Tipps sind aus. Die Einstellungen holen sie zurück.</translation>
    </message>
</context>
<context>
    <name>ravelin::DamageBars</name>
    <message>
        <source>Damage by tower</source>
        <translation>Schaden je Turm</translation>
    </message>
    <message>
        <source>%1 at %2,%3</source>
        <translation>%1 bei %2,%3</translation>
    </message>
    <message>
        <source>%1 at %2,%3 (sold)</source>
        <translation>%1 bei %2,%3 (verkauft)</translation>
    </message>
</context>
<context>
    <name>ravelin::DesignBoard</name>
    <message>
        <source>%L1 tiles</source>
        <translation>%L1 Kacheln</translation>
    </message>
</context>
<context>
    <name>ravelin::DesignerScreen</name>
    <message>
        <source>This level cannot be played yet</source>
        <translation>Dieses Level ist noch nicht spielbar</translation>
    </message>
    <message>
        <source>Edit (F5)</source>
        <translation>Editor (F5)</translation>
    </message>
    <message>
        <source>Back to the designer</source>
        <translation>Zurück zum Editor</translation>
    </message>
    <message>
        <source>Won, with lives left: %1. F5 goes back to editing.</source>
        <translation>Gewonnen, übrige Leben: %1. F5 führt zurück zum Editor.</translation>
    </message>
    <message>
        <source>Lost in wave %1. F5 goes back to editing.</source>
        <translation>In Welle %1 verloren. F5 führt zurück zum Editor.</translation>
    </message>
</context>
<context>
    <name>ravelin::EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy as &amp;source code</source>
        <translation>Als &amp;Quelltext kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Flip &amp;left to right</source>
        <translation>&amp;Horizontal spiegeln</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Flip top to &amp;bottom</source>
        <translation>&amp;Vertikal spiegeln</translation>
    </message>
    <message>
        <source>R&amp;otate</source>
        <translation>&amp;Drehen</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Select some tiles first, with R or W.</source>
        <translation>Wähle zuerst Kacheln aus, mit R oder W.</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>eingefügter Text</translation>
    </message>
    <message>
        <source>This cannot be pasted</source>
        <translation>Das lässt sich nicht einfügen</translation>
    </message>
</context>
<context>
    <name>ravelin::Editor</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Array</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>Be&amp;reiche</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>&amp;Maus und Tasten</translation>
    </message>
    <message>
        <source>%1 *</source>
        <translation>%1 *</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit the map</source>
        <translation>Karte &amp;einpassen</translation>
    </message>
    <message>
        <source>Map or &amp;array</source>
        <translation>Karte oder &amp;Array</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Einblendungen</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Routes and their lengths</source>
        <translation>Routen und ihre Längen</translation>
    </message>
    <message>
        <source>Road covered from each pad</source>
        <translation>Abgedeckte Straße je Bauplatz</translation>
    </message>
    <message>
        <source>Playtest: where enemies died</source>
        <translation>Testlauf: wo Gegner fielen</translation>
    </message>
    <message>
        <source>Playtest: where leaks walked</source>
        <translation>Testlauf: wo Gegner durchkamen</translation>
    </message>
    <message>
        <source>Distances as a gradient</source>
        <translation>Distanzen als Farbverlauf</translation>
    </message>
    <message>
        <source>Distances as numbers</source>
        <translation>Distanzen als Zahlen</translation>
    </message>
    <message>
        <source>&amp;Properties…</source>
        <translation>&amp;Eigenschaften…</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>&amp;Größe ändern…</translation>
    </message>
    <message>
        <source>&amp;Fill a range of waves…</source>
        <translation>Wellenbereich &amp;füllen…</translation>
    </message>
    <message>
        <source>Play&amp;test</source>
        <translation>&amp;Testlauf</translation>
    </message>
    <message>
        <source>&amp;Balance the waves…</source>
        <translation>Wellen aus&amp;balancieren…</translation>
    </message>
    <message>
        <source>From wave </source>
        <translation>Ab Welle </translation>
    </message>
    <message>
        <source>Play from this wave</source>
        <translation>Ab dieser Welle spielen</translation>
    </message>
    <message>
        <source>You begin with the income of all earlier waves.</source>
        <translation>Du beginnst mit den Einnahmen aller früheren Wellen.</translation>
    </message>
    <message>
        <source>Toggle &amp;game mode</source>
        <translation>&amp;Spielmodus umschalten</translation>
    </message>
    <message>
        <source>Toggle game mode</source>
        <translation>Spielmodus umschalten</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Geöffnet</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Testlauf</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Route %L1 tiles</source>
        <translation>Route: %L1 Kacheln</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pad(s)</source>
        <translation>
            <numerusform>%Ln Bauplatz</numerusform>
            <numerusform>%Ln Bauplätze</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 · %3</source>
        <translation>%1, %2 · %3</translation>
    </message>
    <message>
        <source>&amp;About Ravelin</source>
        <translation>Ü&amp;ber Ravelin</translation>
    </message>
</context>
<context>
    <name>ravelin::Encyclopedia</name>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation>Lexikon</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Towers</source>
        <translation>Türme</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Out of it come: %1 × %2</source>
        <translation>Setzt frei: %1 × %2</translation>
    </message>
    <message>
        <source>Safe from: %1</source>
        <translation>Sicher vor: %1</translation>
    </message>
    <message>
        <source>From wave %1, its health grows by %2 with each wave.</source>
        <translation>Ab Welle %1 wächst die Energie mit jeder Welle um %2.</translation>
    </message>
    <message>
        <source>In a wave</source>
        <translation>In einer Welle</translation>
    </message>
    <message>
        <source>In a siege</source>
        <translation>Bei Belagerung</translation>
    </message>
    <message>
        <source>Some levels change these numbers. Opened from the pause menu, it shows that level&apos;s own.</source>
        <translation>Manche Level ändern diese Zahlen. Aus dem Pausenmenü geöffnet, zeigt es die des Levels.</translation>
    </message>
</context>
<context>
    <name>ravelin::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>&amp;Generieren…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Import waves…</source>
        <translation>Wellen &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Main menu</source>
        <translation>&amp;Hauptmenü</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>No recovery copy could be kept: %1</source>
        <translation>Sicherungskopie nicht möglich: %1</translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <translation>Diese Datei lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Use a rule set</source>
        <translation>Regelwerk verwenden</translation>
    </message>
    <message>
        <source>Import waves</source>
        <translation>Wellen importieren</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Levels, maps and waves (*.ravelin *.tmx *.tmj *.csv *.tsv *.txt *.json)</source>
        <translation>Level, Karten und Wellen (*.ravelin *.tmx *.tmj *.csv *.tsv *.txt *.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>Save the changes?</source>
        <translation>Änderungen speichern?</translation>
    </message>
    <message>
        <source>%1 has changes that are not saved.</source>
        <translation>„%1“ hat ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save the level</source>
        <translation>Level speichern</translation>
    </message>
    <message>
        <source>Ravelin levels (*.ravelin)</source>
        <translation>Ravelin-Level (*.ravelin)</translation>
    </message>
    <message>
        <source>The level was not saved</source>
        <translation>Das Level wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 existiert bereits.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Es wurde nichts exportiert</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Exportiert.</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Exportiert</translation>
    </message>
    <message>
        <source>Tiled map, XML</source>
        <translation>Tiled-Karte, XML</translation>
    </message>
    <message>
        <source>Tiled map, JSON</source>
        <translation>Tiled-Karte, JSON</translation>
    </message>
    <message>
        <source>Array for a spreadsheet</source>
        <translation>Array für Tabellenkalkulation</translation>
    </message>
    <message>
        <source>Array for source code</source>
        <translation>Array für Quelltext</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>The file has changed on disk</source>
        <translation>Die Datei wurde extern geändert</translation>
    </message>
    <message>
        <source>Reload %1? Undo brings back what you have now.</source>
        <translation>%1 neu laden? „Rückgängig“ holt den jetzigen Stand zurück.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meine behalten</translation>
    </message>
</context>
<context>
    <name>ravelin::FillTool</name>
    <message>
        <source>Fill: %1</source>
        <translation>Füllen: %1</translation>
    </message>
</context>
<context>
    <name>ravelin::FormSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>ravelin::GameCharts</name>
    <message>
        <source>Lives</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
</context>
<context>
    <name>ravelin::GameModel</name>
    <message>
        <source>This is a replay. Take over to play from here.</source>
        <translation>Dies ist ein Replay. Übernimm, um ab hier zu spielen.</translation>
    </message>
    <message>
        <source>There is no order to take back.</source>
        <translation>Es gibt keinen Befehl zum Zurücknehmen.</translation>
    </message>
</context>
<context>
    <name>ravelin::GameScreen</name>
    <message>
        <source>The win was not recorded</source>
        <translation>Der Sieg wurde nicht vermerkt</translation>
    </message>
    <message>
        <source>Loaded and paused. %1 resumes.</source>
        <translation>Geladen und pausiert. Weiter mit %1.</translation>
    </message>
    <message>
        <source>%1, wave %2</source>
        <translation>%1, Welle %2</translation>
    </message>
    <message>
        <source>A lost game would replace your quick save, so it was not saved.</source>
        <translation>Nicht gespeichert: Ein verlorenes Spiel würde deinen Schnellspielstand ersetzen.</translation>
    </message>
    <message>
        <source>Quick save</source>
        <translation>Schnellspielstand</translation>
    </message>
    <message>
        <source>There is no quick save yet. %1 makes one.</source>
        <translation>Noch kein Schnellspielstand. %1 legt einen an.</translation>
    </message>
    <message>
        <source>Back before the fall. Drag the timeline to choose another moment; %1 plays on.</source>
        <translation>Zurück vor dem Fall. Wähle auf der Zeitleiste einen anderen Moment; weiter mit %1.</translation>
    </message>
</context>
<context>
    <name>ravelin::GenerateSheet</name>
    <message>
        <source>Random level</source>
        <translation>Zufallslevel</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Belagerung</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Würfeln</translation>
    </message>
</context>
<context>
    <name>ravelin::HelpSheet</name>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>The basics</source>
        <translation>Grundlagen</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Map designer</source>
        <translation>Karteneditor</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Enemies walk to your castle, and each that arrives costs lives. Outlast the last wave to win.</source>
        <translation>Gegner ziehen zu deiner Burg, und jeder, der ankommt, kostet Leben. Übersteh die letzte Welle, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Pick a tower at the side, and click a place to build it. Kills pay for more. A right click puts the tower back.</source>
        <translation>Wähle an der Seite einen Turm und klicke auf einen Bauplatz. Besiegte Gegner bezahlen weitere. Ein Rechtsklick legt den Turm zurück.</translation>
    </message>
    <message>
        <source>Click a tower to upgrade it, choose its targets or sell it.</source>
        <translation>Klicke auf einen Turm, um ihn auszubauen, seine Ziele zu wählen oder ihn zu verkaufen.</translation>
    </message>
    <message>
        <source>%1 starts a wave, and %2 pauses. You can build during a pause.</source>
        <translation>%1 startet eine Welle, %2 pausiert. Auch in der Pause kannst du bauen.</translation>
    </message>
    <message>
        <source>On open ground, towers are walls: make the way long. One way must always stay open.</source>
        <translation>Auf freiem Feld sind Türme Mauern: Mach den Weg lang. Ein Weg muss immer offen bleiben.</translation>
    </message>
    <message>
        <source>In a siege you also send troops. Bring down the rival&apos;s castle before yours falls.</source>
        <translation>Bei einer Belagerung schickst du auch Truppen. Bring die Burg des Rivalen zu Fall, bevor deine fällt.</translation>
    </message>
    <message>
        <source>Drag the timeline to go back to any moment. The game saves itself at each wave, and Continue resumes it.</source>
        <translation>Mit der Zeitleiste kehrst du zu jedem Moment zurück. Das Spiel speichert sich bei jeder Welle; mit „Fortsetzen“ geht es weiter.</translation>
    </message>
    <message>
        <source>Pick a tower</source>
        <translation>Turm wählen</translation>
    </message>
    <message>
        <source>Pick an ability</source>
        <translation>Fähigkeit wählen</translation>
    </message>
    <message>
        <source>Pause menu</source>
        <translation>Pausenmenü</translation>
    </message>
    <message>
        <source>Paint a start and an end, join them with path, and put buildable tiles beside it. The list of problems says what is missing.</source>
        <translation>Male Start und Ziel, verbinde sie mit einem Weg und setze Bauplätze daneben. Die Liste der Probleme sagt, was fehlt.</translation>
    </message>
    <message>
        <source>A right click picks a tile, Shift draws a line, and Esc cancels. The wheel zooms. The middle button, or Space and a drag, pans.</source>
        <translation>Rechtsklick nimmt eine Kachel auf, Umschalt zieht eine Linie, Esc bricht ab. Das Mausrad zoomt. Ziehen mit mittlerer Taste oder Leertaste verschiebt die Ansicht.</translation>
    </message>
    <message>
        <source>Over the town, a drag moves it and the wheel resizes it. With the right button held, the wheel resizes its zone.</source>
        <translation>Über der Stadt: Ziehen verschiebt sie, das Rad ändert ihre Größe, bei gehaltener rechter Taste die ihrer Zone.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Lay a road</source>
        <translation>Straße legen</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Zauberstab</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Play the level, and come back</source>
        <translation>Level spielen und zurückkehren</translation>
    </message>
    <message>
        <source>Have bots play it</source>
        <translation>Bots spielen lassen</translation>
    </message>
    <message>
        <source>Version %1, on Qt %2</source>
        <translation>Version %1, mit Qt %2</translation>
    </message>
    <message>
        <source>The settings change all of these but Esc.</source>
        <translation>Alle außer Esc änderst du in den Einstellungen.</translation>
    </message>
</context>
<context>
    <name>ravelin::HintCard</name>
    <message>
        <source>No more hints</source>
        <translation>Keine Tipps mehr</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Alles klar</translation>
    </message>
</context>
<context>
    <name>ravelin::ImportSheet</name>
    <message>
        <source>Opened with warnings</source>
        <translation>Mit Warnungen geöffnet</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>This level cannot be played</source>
        <translation>Dieses Level ist nicht spielbar</translation>
    </message>
    <message>
        <source>What do these stand for?</source>
        <translation>Wofür stehen diese?</translation>
    </message>
    <message>
        <source>Gids</source>
        <translation>GIDs</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>%1   ×%2</source>
        <translation>%1   ×%2</translation>
    </message>
    <message>
        <source>All not chosen</source>
        <translation>Alle übrigen</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Choose a meaning for each. Your choices are remembered.</source>
        <translation>Wähle jeweils eine Bedeutung. Deine Wahl wird gespeichert.</translation>
    </message>
    <message>
        <source>This can be played.</source>
        <translation>Das ist spielbar.</translation>
    </message>
</context>
<context>
    <name>ravelin::KeyMap</name>
    <message>
        <source>Start or call a wave</source>
        <translation>Welle starten oder rufen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>Ausbauen</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Verkaufen</translation>
    </message>
    <message>
        <source>Cursor left</source>
        <translation>Cursor links</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>Cursor rechts</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>Cursor hoch</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>Cursor runter</translation>
    </message>
    <message>
        <source>Act at the cursor</source>
        <translation>Aktion am Cursor</translation>
    </message>
    <message>
        <source>Next pad or tower</source>
        <translation>Nächster Platz/Turm</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Fit the map</source>
        <translation>Karte einpassen</translation>
    </message>
    <message>
        <source>Distance map</source>
        <translation>Distanzkarte</translation>
    </message>
    <message>
        <source>Take back an order</source>
        <translation>Befehl zurücknehmen</translation>
    </message>
    <message>
        <source>Wind back</source>
        <translation>Zurückspulen</translation>
    </message>
    <message>
        <source>Wind forward</source>
        <translation>Vorspulen</translation>
    </message>
    <message>
        <source>Quick save</source>
        <translation>Schnellspeichern</translation>
    </message>
    <message>
        <source>Quick load</source>
        <translation>Schnellladen</translation>
    </message>
    <message>
        <source>Go to the troops</source>
        <translation>Zu den Truppen</translation>
    </message>
    <message>
        <source>Rally point</source>
        <translation>Sammelpunkt</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Sturm</translation>
    </message>
    <message>
        <source>Tower %1</source>
        <translation>Turm %1</translation>
    </message>
    <message>
        <source>Ability %1</source>
        <translation>Fähigkeit %1</translation>
    </message>
</context>
<context>
    <name>ravelin::KeyTable</name>
    <message>
        <source>Restore the default keys</source>
        <translation>Tasten zurücksetzen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 is the key of both “%2” and “%3”. Only the first will work.</source>
        <translation>%1 ist mit „%2“ und „%3“ belegt. Nur das Erste funktioniert.</translation>
    </message>
    <message>
        <source>Press the new key for “%1”, or Esc to keep the old one.</source>
        <translation>Drücke die neue Taste für „%1“ oder Esc, um die alte zu behalten.</translation>
    </message>
    <message>
        <source>Click a key to change it.</source>
        <translation>Klicke zum Ändern auf eine Taste.</translation>
    </message>
</context>
<context>
    <name>ravelin::Lessons</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Build a tower</source>
        <translation>Baue einen Turm</translation>
    </message>
    <message>
        <source>Build two more</source>
        <translation>Baue zwei weitere</translation>
    </message>
    <message>
        <source>Pads inside a bend reach the most road. Every kill earns money for more towers.</source>
        <translation>Bauplätze in Kurven decken am meisten Straße ab. Jeder Abschuss bringt Geld für neue Türme.</translation>
    </message>
    <message>
        <source>Start the first wave</source>
        <translation>Starte die erste Welle</translation>
    </message>
    <message>
        <source>Press %1, or the yellow button. Each enemy that reaches the castle takes lives.</source>
        <translation>Drücke %1 oder den gelben Knopf. Jeder Gegner, der die Burg erreicht, kostet Leben.</translation>
    </message>
    <message>
        <source>Take their castle</source>
        <translation>Erobere ihre Burg</translation>
    </message>
    <message>
        <source>Build towers on your half, and send troops from the panel. The first castle to fall loses.</source>
        <translation>Baue Türme auf deiner Hälfte und schicke Truppen aus der Leiste. Wessen Burg zuerst fällt, verliert.</translation>
    </message>
    <message>
        <source>Attack in force</source>
        <translation>Greife geballt an</translation>
    </message>
    <message>
        <source>Troops sent one by one die one by one. Gather them at a rally point (%1), then charge (%2).</source>
        <translation>Wer einzeln loszieht, fällt einzeln. Zieh Truppen am Sammelpunkt (%1) zusammen, dann stürme (%2).</translation>
    </message>
    <message>
        <source>Guard the town</source>
        <translation>Schütze die Stadt</translation>
    </message>
    <message>
        <source>Bend their way</source>
        <translation>Leite sie um</translation>
    </message>
    <message>
        <source>On open field you can build anywhere, and walkers must go round. The longer the arrows wind past your towers, the better.</source>
        <translation>Im Freiland kannst du überall bauen, und Läufer müssen ausweichen. Je länger sich die Pfeile an deinen Türmen vorbeiwinden, desto besser.</translation>
    </message>
    <message>
        <source>New enemy in wave %1</source>
        <translation>Neuer Gegner in Welle %1</translation>
    </message>
    <message>
        <source>Take it from the panel, and drag to lay a wall.</source>
        <translation>Nimm sie aus der Leiste und zieh damit eine Mauer.</translation>
    </message>
    <message>
        <source>New tower</source>
        <translation>Neuer Turm</translation>
    </message>
    <message>
        <source>Set the pace</source>
        <translation>Bestimme das Tempo</translation>
    </message>
    <message>
        <source>%1 is faster, %2 is slower, and %3 pauses. You can build while paused.</source>
        <translation>%1 beschleunigt, %2 verlangsamt, %3 pausiert. Bauen geht auch in der Pause.</translation>
    </message>
    <message>
        <source>Upgrade a tower</source>
        <translation>Baue einen Turm aus</translation>
    </message>
    <message>
        <source>Click a tower to upgrade it, to sell it, or to choose what it fires on.</source>
        <translation>Klicke auf einen Turm, um ihn auszubauen, zu verkaufen oder sein Ziel zu wählen.</translation>
    </message>
    <message>
        <source>Call waves early</source>
        <translation>Rufe Wellen früher</translation>
    </message>
    <message>
        <source>When your towers have nothing to do, %1 brings the next wave at once, and pays a bonus.</source>
        <translation>Haben deine Türme nichts zu tun, holt %1 sofort die nächste Welle und bringt einen Bonus.</translation>
    </message>
    <message>
        <source>One got through</source>
        <translation>Einer kam durch</translation>
    </message>
    <message>
        <source>Drag the timeline under the map back to any moment, and try again from there. %1 takes back your last order.</source>
        <translation>Zieh die Zeitleiste unter der Karte beliebig weit zurück und versuch es von dort neu. %1 nimmt deinen letzten Befehl zurück.</translation>
    </message>
    <message>
        <source>Specialise</source>
        <translation>Spezialisieren</translation>
    </message>
    <message>
        <source>At its last level, a tower can become one of two far stronger kinds. Click it to compare them.</source>
        <translation>Auf der höchsten Stufe kann ein Turm zu einer von zwei weit stärkeren Arten werden. Klicke ihn zum Vergleich an.</translation>
    </message>
    <message>
        <source>Help in a crisis</source>
        <translation>Hilfe in der Not</translation>
    </message>
    <message>
        <source>Abilities are bought when needed. Take one from the panel, and click the road.</source>
        <translation>Fähigkeiten kaufst du bei Bedarf. Nimm eine aus der Leiste und klicke auf die Straße.</translation>
    </message>
    <message>
        <source>Machines will march from the gate to your castle. Click the ringed pad and choose a tower. The arrow keys and %1 work too.</source>
        <translation>Maschinen marschieren vom Tor zu deiner Burg. Klicke auf den umkreisten Bauplatz und wähle einen Turm. Pfeiltasten und %1 gehen auch.</translation>
    </message>
    <message>
        <source>Enemies surface from the marked cells, in new places each wave, and make for the nearest house. Wall it in with barricades, and guard the gap that you leave.</source>
        <translation>Gegner tauchen auf den markierten Feldern auf, jede Welle woanders, und ziehen zum nächsten Haus. Umgib die Stadt mit Barrikaden und bewache die Lücke.</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelCard</name>
    <message>
        <source>Open in the designer</source>
        <translation>Im Editor öffnen</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelDocument</name>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelModel</name>
    <message>
        <source>Set %1,%2</source>
        <translation>%1,%2 setzen</translation>
    </message>
    <message>
        <source>Not changed: %1.</source>
        <translation>Nicht geändert: %1.</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelSheets</name>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Belagerung</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Neues Level</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Resize the map</source>
        <translation>Kartengröße ändern</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Fill a range of waves</source>
        <translation>Wellenbereich füllen</translation>
    </message>
    <message>
        <source>From wave</source>
        <translation>Ab Welle</translation>
    </message>
    <message>
        <source>To wave</source>
        <translation>Bis Welle</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>%</source>
        <translation>&#xa0;%</translation>
    </message>
    <message>
        <source>Count at first</source>
        <translation>Anzahl zu Beginn</translation>
    </message>
    <message>
        <source>More each wave</source>
        <translation>Mehr je Welle</translation>
    </message>
    <message>
        <source>Growth each wave</source>
        <translation>Wachstum je Welle</translation>
    </message>
    <message>
        <source>Interval at first</source>
        <translation>Abstand zu Beginn</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Quicker each wave</source>
        <translation>Schneller je Welle</translation>
    </message>
    <message>
        <source>Events there now</source>
        <translation>Bisherige Ereignisse</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Fill waves %1 to %2</source>
        <translation>Wellen %1 bis %2 füllen</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelShelf</name>
    <message>
        <source>Your levels</source>
        <translation>Deine Level</translation>
    </message>
    <message>
        <source>Bonus levels</source>
        <translation>Bonuslevel</translation>
    </message>
    <message>
        <source>Levels that you make in the map designer appear here.</source>
        <translation>Hier erscheinen die Level, die du im Karteneditor baust.</translation>
    </message>
    <message>
        <source>More levels</source>
        <translation>Weitere Level</translation>
    </message>
    <message>
        <source>Design a level</source>
        <translation>Level entwerfen</translation>
    </message>
    <message>
        <source>Play a file…</source>
        <translation>Datei spielen…</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
</context>
<context>
    <name>ravelin::LineChart</name>
    <message>
        <source>up to %1</source>
        <translation>bis %1</translation>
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
        <translation>Spiel laden</translation>
    </message>
    <message>
        <source>Every game that you play is recorded here.</source>
        <translation>Jedes deiner Spiele wird hier aufgezeichnet.</translation>
    </message>
    <message>
        <source>There are no saved games yet.</source>
        <translation>Es gibt noch keine Spielstände.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Dieses Spiel löschen?</translation>
    </message>
    <message>
        <source>It cannot be brought back.</source>
        <translation>Es lässt sich nicht zurückholen.</translation>
    </message>
    <message>
        <source>It could not be deleted</source>
        <translation>Löschen fehlgeschlagen</translation>
    </message>
</context>
<context>
    <name>ravelin::Lobby</name>
    <message>
        <source>Your progress cannot be read</source>
        <translation>Dein Fortschritt ist nicht lesbar</translation>
    </message>
    <message>
        <source>The last save that is whole</source>
        <translation>Der letzte intakte Spielstand</translation>
    </message>
    <message>
        <source>Play a file</source>
        <translation>Datei spielen</translation>
    </message>
    <message>
        <source>Levels, maps and saves (%1)</source>
        <translation>Level, Karten und Spielstände (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
</context>
<context>
    <name>ravelin::MainMenu</name>
    <message>
        <source>Main menu</source>
        <translation>Hauptmenü</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Begin at %1</source>
        <translation>Beginne mit „%1“</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) · %1</source>
        <translation>
            <numerusform>%Ln Stern · %1</numerusform>
            <numerusform>%Ln Sterne · %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>More levels</source>
        <translation>Weitere Level</translation>
    </message>
    <message>
        <source>Random level</source>
        <translation>Zufallslevel</translation>
    </message>
    <message>
        <source>Map designer</source>
        <translation>Karteneditor</translation>
    </message>
    <message>
        <source>Load a game</source>
        <translation>Spiel laden</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Hold the frontier.</source>
        <translation>Halte die Grenze.</translation>
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation>Lexikon</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
</context>
<context>
    <name>ravelin::MainWindow</name>
    <message>
        <source>This game cannot be loaded</source>
        <translation>Dieses Spiel lässt sich nicht laden</translation>
    </message>
    <message>
        <source>This level cannot be played</source>
        <translation>Dieses Level ist nicht spielbar</translation>
    </message>
    <message>
        <source>Unsaved edits could not be recovered</source>
        <translation>Ungespeicherte Änderungen sind nicht wiederherstellbar</translation>
    </message>
    <message>
        <source>Recover unsaved edits?</source>
        <translation>Änderungen wiederherstellen?</translation>
    </message>
    <message>
        <source>The designer closed with unsaved changes to %1.</source>
        <translation>Der Editor wurde mit ungespeicherten Änderungen an „%1“ beendet.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>An older save was loaded</source>
        <translation>Ein älterer Spielstand wurde geladen</translation>
    </message>
    <message>
        <source>No save can be loaded</source>
        <translation>Kein Spielstand lässt sich laden</translation>
    </message>
    <message>
        <source>The backup was loaded</source>
        <translation>Die Sicherungskopie wurde geladen</translation>
    </message>
    <message>
        <source>The autosave was damaged. It is kept as %1.</source>
        <translation>Der Auto-Spielstand war beschädigt. Er bleibt als %1 erhalten.</translation>
    </message>
</context>
<context>
    <name>ravelin::MenuScreen</name>
    <message>
        <source>Back to the main menu (Esc)</source>
        <translation>Zurück zum Hauptmenü (Esc)</translation>
    </message>
</context>
<context>
    <name>ravelin::Message</name>
    <message>
        <source>expected true or false</source>
        <translation>true oder false erwartet</translation>
    </message>
    <message>
        <source>expected bytes</source>
        <translation>Bytes erwartet</translation>
    </message>
    <message>
        <source>expected a number</source>
        <translation>Zahl erwartet</translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3</source>
        <translation>%1 liegt nicht zwischen %2 und %3</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>ganze Zahl erwartet</translation>
    </message>
    <message>
        <source>expected text in quotes</source>
        <translation>Text in Anführungszeichen erwartet</translation>
    </message>
    <message>
        <source>expected a list in [ ]</source>
        <translation>Liste in [ ] erwartet</translation>
    </message>
    <message>
        <source>expected fields in { }</source>
        <translation>Felder in { } erwartet</translation>
    </message>
    <message>
        <source>unknown field %1; the fields here are %2</source>
        <translation>unbekanntes Feld %1; hier gibt es die Felder %2</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1 ist keiner der Werte %2</translation>
    </message>
    <message>
        <source>the field %1 is missing</source>
        <translation>das Feld %1 fehlt</translation>
    </message>
    <message>
        <source>past the limit of %1 lines</source>
        <translation>Grenze von %1 Zeilen überschritten</translation>
    </message>
    <message>
        <source>a line is past the limit of %1 characters</source>
        <translation>eine Zeile überschreitet die Grenze von %1 Zeichen</translation>
    </message>
    <message>
        <source>too many faults; reading stops here</source>
        <translation>zu viele Fehler; das Lesen endet hier</translation>
    </message>
    <message>
        <source>the rows above and below this comment are read as one map</source>
        <translation>die Zeilen über und unter diesem Kommentar werden als eine Karte gelesen</translation>
    </message>
    <message>
        <source>this empty line is read as a row of blanks</source>
        <translation>diese leere Zeile wird als Reihe von Leerzeichen gelesen</translation>
    </message>
    <message>
        <source>not a text file in UTF-8, or in UTF-16 with a byte-order mark</source>
        <translation>keine Textdatei in UTF-8 oder in UTF-16 mit Byte-Order-Mark</translation>
    </message>
    <message>
        <source>Tiled&apos;s JSON cannot hold pictures, so the tiles&apos; are in %1 beside it. The level is whole without them.</source>
        <translation>Das JSON von Tiled fasst keine Bilder, daher liegen die der Kacheln daneben in %1. Das Level ist auch ohne sie vollständig.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>scenery</source>
        <translation>Landschaft</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>lives</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>allowed towers</source>
        <translation>erlaubte Türme</translation>
    </message>
    <message>
        <source>town</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>routes</source>
        <translation>Routen</translation>
    </message>
    <message>
        <source>waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>An array holds only the tiles. Left out: %1.</source>
        <translation>Ein Array enthält nur die Kacheln. Ausgelassen: %1.</translation>
    </message>
    <message>
        <source>the name must end in .ravelin, .tmx, .tmj, .csv, .tsv, .json, .txt or a source file&apos;s extension</source>
        <translation>der Name muss auf .ravelin, .tmx, .tmj, .csv, .tsv, .json, .txt oder eine Quelltext-Endung enden</translation>
    </message>
    <message>
        <source>past the limit of %1 different symbols</source>
        <translation>Grenze von %1 verschiedenen Symbolen überschritten</translation>
    </message>
    <message>
        <source>this is a rule set, not a map: give it with --rules</source>
        <translation>dies ist ein Regelwerk, keine Karte: gib es mit --rules an</translation>
    </message>
    <message>
        <source>these are waves, not a map: give them with --waves</source>
        <translation>dies sind Wellen, keine Karte: gib sie mit --waves an</translation>
    </message>
    <message>
        <source>no such file, and no shipped level has that id</source>
        <translation>Datei nicht gefunden, und kein mitgeliefertes Level hat diese ID</translation>
    </message>
    <message>
        <source>unknown gids %1: say what they are with --legend &apos;GID=TILE,...&apos;</source>
        <translation>unbekannte GIDs %1: ordne sie mit --legend &apos;GID=KACHEL,...&apos; zu</translation>
    </message>
    <message>
        <source>unknown symbols %1: say what they are with --legend &apos;SYMBOL=TILE,...&apos;</source>
        <translation>unbekannte Symbole %1: ordne sie mit --legend &apos;SYMBOL=KACHEL,...&apos; zu</translation>
    </message>
    <message>
        <source>unknown enemy %1</source>
        <translation>unbekannter Gegner %1</translation>
    </message>
    <message>
        <source>: map it with --enemies &apos;THEIRS=OURS,...&apos; to one of %1</source>
        <translation>: ordne ihn mit --enemies &apos;FREMD=EIGEN,...&apos; einem von diesen zu: %1</translation>
    </message>
    <message>
        <source>--%1: %2 is not one of %3</source>
        <translation>--%1: %2 ist keiner der Werte %3</translation>
    </message>
    <message>
        <source>Use the waves of a waves.txt file.</source>
        <translation>Die Wellen aus einer waves.txt-Datei verwenden.</translation>
    </message>
    <message>
        <source>Use a shipped rule set or a *.rules.json file.</source>
        <translation>Ein mitgeliefertes Regelwerk oder eine *.rules.json-Datei verwenden.</translation>
    </message>
    <message>
        <source>Play the map in this mode.</source>
        <translation>Die Karte in diesem Modus spielen.</translation>
    </message>
    <message>
        <source>Normal unless given.</source>
        <translation>Ohne Angabe normal.</translation>
    </message>
    <message>
        <source>The starting money.</source>
        <translation>Das Startgeld.</translation>
    </message>
    <message>
        <source>The starting lives.</source>
        <translation>Die Leben zu Beginn.</translation>
    </message>
    <message>
        <source>What the map&apos;s symbols or gids stand for; also space and other.</source>
        <translation>Wofür die Symbole oder GIDs der Karte stehen; auch space und other.</translation>
    </message>
    <message>
        <source>What the waves&apos; enemies stand for.</source>
        <translation>Wofür die Gegner der Wellen stehen.</translation>
    </message>
    <message>
        <source>nested past the limit of %1</source>
        <translation>tiefer verschachtelt als die Grenze von %1</translation>
    </message>
    <message>
        <source>this list does not say where its rows end: put each row on a line of its own</source>
        <translation>diese Liste zeigt nicht, wo ihre Reihen enden: setze jede Reihe in eine eigene Zeile</translation>
    </message>
    <message>
        <source>this row has a comma too many or too few</source>
        <translation>diese Zeile hat ein Komma zu viel oder zu wenig</translation>
    </message>
    <message>
        <source>a bracket on this line has no partner</source>
        <translation>einer Klammer in dieser Zeile fehlt das Gegenstück</translation>
    </message>
    <message>
        <source>a second array begins here, after the one on line %1: keep one in the file</source>
        <translation>hier beginnt ein zweites Array nach dem in Zeile %1: lass nur eines in der Datei</translation>
    </message>
    <message>
        <source>%1: expected THEIRS=OURS at %2</source>
        <translation>%1: FREMD=EIGEN erwartet bei %2</translation>
    </message>
    <message>
        <source>--legend: %1 is not one of %2</source>
        <translation>--legend: %1 ist keiner der Werte %2</translation>
    </message>
    <message>
        <source>a folder of levels holds 1.tmx, 2.tmx and so on, and this one has none</source>
        <translation>ein Levelordner enthält 1.tmx, 2.tmx usw., dieser aber keine davon</translation>
    </message>
    <message>
        <source>a save or a replay holds its own level, rules and difficulty: leave out the options that change them</source>
        <translation>ein Spielstand oder Replay enthält Level, Regeln und Schwierigkeit selbst: lass die Optionen weg, die sie ändern</translation>
    </message>
    <message>
        <source>this row has %1 cells, but the others have %2</source>
        <translation>diese Zeile hat %1 Felder, die anderen aber %2</translation>
    </message>
    <message>
        <source>the layer&apos;s data is damaged, or is not the %1 tiles that its size calls for</source>
        <translation>die Daten der Ebene sind beschädigt oder nicht die %1 Kacheln, die ihre Größe verlangt</translation>
    </message>
    <message>
        <source>a gid must be a whole number from 0 to %1</source>
        <translation>eine GID muss eine ganze Zahl von 0 bis %1 sein</translation>
    </message>
    <message>
        <source>the compression %1 is not zlib, gzip or zstd</source>
        <translation>die Kompression %1 ist nicht zlib, gzip oder zstd</translation>
    </message>
    <message>
        <source>the encoding %1 is not csv or base64</source>
        <translation>die Kodierung %1 ist weder csv noch base64</translation>
    </message>
    <message>
        <source>the map has no tile size</source>
        <translation>die Karte hat keine Kachelgröße</translation>
    </message>
    <message>
        <source>this layer lies too far from the map</source>
        <translation>diese Ebene liegt zu weit von der Karte entfernt</translation>
    </message>
    <message>
        <source>past the limit of %1 cells in all layers</source>
        <translation>Grenze von %1 Feldern in allen Ebenen überschritten</translation>
    </message>
    <message>
        <source>this layer&apos;s offset is rounded to whole tiles</source>
        <translation>der Versatz dieser Ebene wird auf ganze Kacheln gerundet</translation>
    </message>
    <message>
        <source>tiles of this layer lie off the map, and are left out</source>
        <translation>Kacheln dieser Ebene liegen außerhalb der Karte und entfallen</translation>
    </message>
    <message>
        <source>the tileset cannot be read: %1</source>
        <translation>der Kachelsatz ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>this object is left out: only polylines and the town are read</source>
        <translation>dieses Objekt entfällt: nur Polylinien und die Stadt werden gelesen</translation>
    </message>
    <message>
        <source>this object lies more than %1 tiles from the map&apos;s corner</source>
        <translation>dieses Objekt liegt mehr als %1 Kacheln von der Kartenecke entfernt</translation>
    </message>
    <message>
        <source>a level has at most one town, a rectangle that lies on the map</source>
        <translation>ein Level hat höchstens eine Stadt, ein Rechteck auf der Karte</translation>
    </message>
    <message>
        <source>this is a Tiled %1, not a map</source>
        <translation>dies ist eine Tiled-Datei vom Typ %1, keine Karte</translation>
    </message>
    <message>
        <source>the map is %1; only orthogonal maps can be played</source>
        <translation>die Karte ist %1; nur orthogonale Karten sind spielbar</translation>
    </message>
    <message>
        <source>%1 is not a usable number</source>
        <translation>%1 ist keine brauchbare Zahl</translation>
    </message>
    <message>
        <source>past the limit of %1 values in one file</source>
        <translation>Grenze von %1 Werten in einer Datei überschritten</translation>
    </message>
    <message>
        <source>not valid XML: %1</source>
        <translation>kein gültiges XML: %1</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist vorbei.</translation>
    </message>
    <message>
        <source>Not enough money.</source>
        <translation>Nicht genug Geld.</translation>
    </message>
    <message>
        <source>That cell is off the map.</source>
        <translation>Das Feld liegt außerhalb der Karte.</translation>
    </message>
    <message>
        <source>Towers stand on pads and open field only.</source>
        <translation>Türme stehen nur auf Bauplätzen und im Freiland.</translation>
    </message>
    <message>
        <source>That cell is not on your half.</source>
        <translation>Das Feld liegt nicht auf deiner Hälfte.</translation>
    </message>
    <message>
        <source>A tower already stands there.</source>
        <translation>Dort steht schon ein Turm.</translation>
    </message>
    <message>
        <source>Nothing is built on a drawn route.</source>
        <translation>Auf gezeichneten Routen wird nicht gebaut.</translation>
    </message>
    <message>
        <source>Creatures will surface there.</source>
        <translation>Dort werden Gegner auftauchen.</translation>
    </message>
    <message>
        <source>A walker is standing there.</source>
        <translation>Dort steht ein Läufer.</translation>
    </message>
    <message>
        <source>That would seal the route.</source>
        <translation>Das würde die Route versperren.</translation>
    </message>
    <message>
        <source>That would wall in a walker.</source>
        <translation>Das würde einen Läufer einmauern.</translation>
    </message>
    <message>
        <source>This level does not allow that tower.</source>
        <translation>Dieses Level erlaubt den Turm nicht.</translation>
    </message>
    <message>
        <source>You have no tower there.</source>
        <translation>Dort hast du keinen Turm.</translation>
    </message>
    <message>
        <source>This tower cannot be upgraded further.</source>
        <translation>Dieser Turm ist voll ausgebaut.</translation>
    </message>
    <message>
        <source>This tower is at its top level: choose a specialisation.</source>
        <translation>Dieser Turm hat die höchste Stufe: Wähle eine Spezialisierung.</translation>
    </message>
    <message>
        <source>This tower cannot take that specialisation now.</source>
        <translation>Dieser Turm kann sich jetzt nicht so spezialisieren.</translation>
    </message>
    <message>
        <source>Towers do not sell under these rules.</source>
        <translation>Nach diesen Regeln sind Türme unverkäuflich.</translation>
    </message>
    <message>
        <source>This tower does not aim.</source>
        <translation>Dieser Turm zielt nicht.</translation>
    </message>
    <message>
        <source>There are no more waves to call.</source>
        <translation>Es gibt keine weiteren Wellen.</translation>
    </message>
    <message>
        <source>The next wave waits until this one is over.</source>
        <translation>Die nächste Welle wartet, bis diese vorbei ist.</translation>
    </message>
    <message>
        <source>Aim it at open ground that enemies can walk on.</source>
        <translation>Ziele auf freien Boden, den Gegner betreten können.</translation>
    </message>
    <message>
        <source>That ability is not ready yet.</source>
        <translation>Die Fähigkeit ist noch nicht bereit.</translation>
    </message>
    <message>
        <source>Only a siege has troops.</source>
        <translation>Truppen gibt es nur bei Belagerungen.</translation>
    </message>
    <message>
        <source>A siege has no endless play.</source>
        <translation>Belagerungen haben kein Endlosspiel.</translation>
    </message>
    <message>
        <source>That kind cannot be sent as a troop.</source>
        <translation>Diese Art lässt sich nicht als Truppe schicken.</translation>
    </message>
    <message>
        <source>The barracks cannot hold that many.</source>
        <translation>So viele fasst die Kaserne nicht.</translation>
    </message>
    <message>
        <source>Troops cannot reach that cell.</source>
        <translation>Truppen erreichen das Feld nicht.</translation>
    </message>
    <message>
        <source>No troops are gathering.</source>
        <translation>Es sammeln sich keine Truppen.</translation>
    </message>
    <message>
        <source>the game&apos;s %1 does not fit its level and rules</source>
        <translation>%1 im Spiel passt nicht zu dessen Level und Regeln</translation>
    </message>
    <message>
        <source>a generated level is at least %1 × %2 cells</source>
        <translation>ein generiertes Level hat mindestens %1 × %2 Felder</translation>
    </message>
    <message>
        <source>A road level from seed %1. Hold the bends, and let nothing through.</source>
        <translation>Ein Straßenlevel aus Seed %1. Halte die Kurven und lass nichts durch.</translation>
    </message>
    <message>
        <source>A maze level from seed %1. Wall the field and make them walk.</source>
        <translation>Ein Labyrinthlevel aus Seed %1. Zieh Mauern und lass sie laufen.</translation>
    </message>
    <message>
        <source>A town level from seed %1. They tunnel up on every side.</source>
        <translation>Ein Stadtlevel aus Seed %1. Sie graben sich ringsum hoch.</translation>
    </message>
    <message>
        <source>A siege level from seed %1. Bring the other castle down.</source>
        <translation>Eine Belagerung aus Seed %1. Bring die andere Burg zu Fall.</translation>
    </message>
    <message>
        <source>only a siege has an opponent, and every siege has one</source>
        <translation>nur eine Belagerung hat einen Rivalen, und jede hat einen</translation>
    </message>
    <message>
        <source>this order is written %1</source>
        <translation>dieser Befehl hat die Form %1</translation>
    </message>
    <message>
        <source>the tick</source>
        <translation>der Tick</translation>
    </message>
    <message>
        <source>the game&apos;s history does not fit the game</source>
        <translation>der Spielverlauf passt nicht zum Spiel</translation>
    </message>
    <message>
        <source>the town lies outside the map</source>
        <translation>die Stadt liegt außerhalb der Karte</translation>
    </message>
    <message>
        <source>The level has no start.</source>
        <translation>Das Level hat keinen Start.</translation>
    </message>
    <message>
        <source>The level has no start, and no cell outside the exclusion zone reaches the town.</source>
        <translation>Das Level hat keinen Start, und kein Feld außerhalb der Sperrzone führt zur Stadt.</translation>
    </message>
    <message>
        <source>The level has no end.</source>
        <translation>Das Level hat kein Ziel.</translation>
    </message>
    <message>
        <source>The road is cut: the start at %1,%2 reaches no goal.</source>
        <translation>Die Straße ist unterbrochen: Der Start bei %1,%2 führt zu keinem Ziel.</translation>
    </message>
    <message>
        <source>The route from %1,%2 never crosses the map.</source>
        <translation>Die Route ab %1,%2 führt nie über die Karte.</translation>
    </message>
    <message>
        <source>The start at %1,%2 lies in the exclusion zone.</source>
        <translation>Der Start bei %1,%2 liegt in der Sperrzone.</translation>
    </message>
    <message>
        <source>A siege has two castles, and no town or drawn route.</source>
        <translation>Eine Belagerung hat zwei Burgen und weder Stadt noch gezeichnete Route.</translation>
    </message>
    <message>
        <source>The rule set has no troops to send in a siege.</source>
        <translation>Das Regelwerk hat keine Truppen für eine Belagerung.</translation>
    </message>
    <message>
        <source>The castle at %1,%2 does not reach the other side.</source>
        <translation>Von der Burg bei %1,%2 führt kein Weg zur Gegenseite.</translation>
    </message>
    <message>
        <source>Neither the level nor its rule set has any waves.</source>
        <translation>Weder das Level noch sein Regelwerk hat Wellen.</translation>
    </message>
    <message>
        <source>Wave %1 has an unknown enemy, %2.</source>
        <translation>Welle %1 hat einen unbekannten Gegner: %2.</translation>
    </message>
    <message>
        <source>Wave %1 uses start %2, but the level has only %3.</source>
        <translation>Welle %1 nutzt Start %2, doch das Level hat nur %3.</translation>
    </message>
    <message>
        <source>The allowed tower %1 is not in the rule set.</source>
        <translation>Der erlaubte Turm %1 fehlt im Regelwerk.</translation>
    </message>
    <message>
        <source>There is nowhere to build a tower.</source>
        <translation>Nirgends lässt sich ein Turm bauen.</translation>
    </message>
    <message>
        <source>The pad at %1,%2 lies on a drawn route.</source>
        <translation>Der Bauplatz bei %1,%2 liegt auf einer gezeichneten Route.</translation>
    </message>
    <message>
        <source>The pad at %1,%2 reaches nothing.</source>
        <translation>Der Bauplatz bei %1,%2 erreicht nichts.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Neuling</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Geübter</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Belagerung</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln wave(s)</source>
        <translation>
            <numerusform>%1 · %Ln Welle</numerusform>
            <numerusform>%1 · %Ln Wellen</numerusform>
        </translation>
    </message>
    <message>
        <source>a route needs at least two points</source>
        <translation>eine Route braucht mindestens zwei Punkte</translation>
    </message>
    <message>
        <source>a route lies within %1 tiles of the map&apos;s corner, and is at most %2 long</source>
        <translation>eine Route liegt höchstens %1 Kacheln von der Kartenecke entfernt und ist höchstens %2 lang</translation>
    </message>
    <message>
        <source>this row has %1 cells, but the first row has %2</source>
        <translation>diese Zeile hat %1 Felder, die erste aber %2</translation>
    </message>
    <message>
        <source>%1 in column %2 is not a tile code (0, or 2 to 12)</source>
        <translation>%1 in Spalte %2 ist kein Kachelcode (0 oder 2 bis 12)</translation>
    </message>
    <message>
        <source>the map has no cells</source>
        <translation>die Karte hat keine Felder</translation>
    </message>
    <message>
        <source>the map is past the limit of %1 × %1 cells</source>
        <translation>die Karte überschreitet die Grenze von %1 × %1 Feldern</translation>
    </message>
    <message>
        <source>a rock covers one cell: no radius</source>
        <translation>ein Fels bedeckt ein Feld: kein Radius</translation>
    </message>
    <message>
        <source>the tile must be water, lava or rock</source>
        <translation>die Kachel muss water, lava oder rock sein</translation>
    </message>
    <message>
        <source>an ability has either &quot;airstrike&quot; or &quot;terrain&quot;</source>
        <translation>eine Fähigkeit hat entweder &quot;airstrike&quot; oder &quot;terrain&quot;</translation>
    </message>
    <message>
        <source>the look %1 is not one of %2</source>
        <translation>das Aussehen %1 ist keiner der Werte %2</translation>
    </message>
    <message>
        <source>the id %1 must be up to 40 lower-case letters, digits, - or _, and begin with a letter</source>
        <translation>die ID %1 muss aus bis zu 40 Kleinbuchstaben, Ziffern, - oder _ bestehen und mit einem Buchstaben beginnen</translation>
    </message>
    <message>
        <source>the enemy %1 lets out %2, which is not an enemy</source>
        <translation>der Gegner %1 setzt %2 frei, doch das ist kein Gegner</translation>
    </message>
    <message>
        <source>the enemy %1 splits into itself, or into more than %2 others</source>
        <translation>der Gegner %1 zerfällt in sich selbst oder in mehr als %2 andere</translation>
    </message>
    <message>
        <source>past the limit of %1 kinds in one list</source>
        <translation>Grenze von %1 Arten in einer Liste überschritten</translation>
    </message>
    <message>
        <source>the id %1 is used twice</source>
        <translation>die ID %1 wird doppelt verwendet</translation>
    </message>
    <message>
        <source>a tower has from 1 to %1 levels</source>
        <translation>ein Turm hat 1 bis %1 Stufen</translation>
    </message>
    <message>
        <source>a tower has at most %1 specialisations</source>
        <translation>ein Turm hat höchstens %1 Spezialisierungen</translation>
    </message>
    <message>
        <source>&quot;least&quot; is more than &quot;most&quot;</source>
        <translation>&quot;least&quot; ist größer als &quot;most&quot;</translation>
    </message>
    <message>
        <source>past the limit of %1 waves</source>
        <translation>Grenze von %1 Wellen überschritten</translation>
    </message>
    <message>
        <source>wave %1 goes past the limit of %2 enemies</source>
        <translation>Welle %1 überschreitet die Grenze von %2 Gegnern</translation>
    </message>
    <message>
        <source>the columns must be wave, event, count, enemy and the interval in milliseconds</source>
        <translation>die Spalten müssen Welle, Ereignis, Anzahl, Gegner und der Abstand in Millisekunden sein</translation>
    </message>
    <message>
        <source>this line is no event, and is taken for a title</source>
        <translation>diese Zeile ist kein Ereignis und gilt als Überschrift</translation>
    </message>
    <message>
        <source>expected &quot;spawn&quot; or &quot;delay&quot; after the wave, not %1</source>
        <translation>nach der Welle wird &quot;spawn&quot; oder &quot;delay&quot; erwartet, nicht %1</translation>
    </message>
    <message>
        <source>a delay is written wave,delay,ms</source>
        <translation>eine Pause hat die Form Welle,delay,ms</translation>
    </message>
    <message>
        <source>the delay</source>
        <translation>die Pause</translation>
    </message>
    <message>
        <source>a spawn is written wave,spawn,count,enemy,interval-ms[,start]</source>
        <translation>ein Spawn hat die Form Welle,spawn,Anzahl,Gegner,Abstand-ms[,Start]</translation>
    </message>
    <message>
        <source>the count</source>
        <translation>die Anzahl</translation>
    </message>
    <message>
        <source>the interval</source>
        <translation>der Abstand</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>der Start</translation>
    </message>
    <message>
        <source>the wave</source>
        <translation>die Welle</translation>
    </message>
    <message>
        <source>no line here is a spawn or a delay</source>
        <translation>keine Zeile hier enthält spawn oder delay</translation>
    </message>
    <message>
        <source>the waves are not numbered 1, 2, 3: wave %1 is played as wave %2</source>
        <translation>die Wellen sind nicht 1, 2, 3 nummeriert: Welle %1 wird als Welle %2 gespielt</translation>
    </message>
    <message>
        <source>the file is damaged or cut short</source>
        <translation>die Datei ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>not a Ravelin save or replay, or damaged at its start</source>
        <translation>kein Spielstand oder Replay von Ravelin, oder am Anfang beschädigt</translation>
    </message>
    <message>
        <source>the file is damaged: its checksum does not match</source>
        <translation>die Datei ist beschädigt: ihre Prüfsumme stimmt nicht</translation>
    </message>
    <message>
        <source>the file is past the limit of %1 MiB</source>
        <translation>die Datei überschreitet die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>not a regular file</source>
        <translation>keine reguläre Datei</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>Datei nicht gefunden</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>nicht lesbar: %1</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>nicht schreibbar: %1</translation>
    </message>
    <message>
        <source>expected a file of format %1, not %2</source>
        <translation>Datei im Format %1 erwartet, nicht %2</translation>
    </message>
    <message>
        <source>the version must be a whole number from 1</source>
        <translation>die Version muss eine ganze Zahl ab 1 sein</translation>
    </message>
    <message>
        <source>written by a newer release of Ravelin (format version %1; this release reads up to %2)</source>
        <translation>von einer neueren Ravelin-Version geschrieben (Formatversion %1; diese liest bis %2)</translation>
    </message>
    <message>
        <source>the field %1 is given twice</source>
        <translation>das Feld %1 ist doppelt angegeben</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>%1 is not a shipped rule set: they are %2</source>
        <translation>%1 ist kein mitgeliefertes Regelwerk: es gibt %2</translation>
    </message>
    <message>
        <source>the rule sets extend each other in a circle, or more than %1 deep</source>
        <translation>die Regelwerke erweitern einander im Kreis oder über mehr als %1 Ebenen</translation>
    </message>
    <message>
        <source>a siege has no waves to balance</source>
        <translation>eine Belagerung hat keine Wellen zum Ausbalancieren</translation>
    </message>
    <message>
        <source>Wave %1 is a spike: it takes far more lives than those before it.</source>
        <translation>Welle %1 ist ein Ausreißer: Sie kostet weit mehr Leben als die davor.</translation>
    </message>
    <message>
        <source>%1 alone wins.</source>
        <translation>%1 allein genügt zum Sieg.</translation>
    </message>
    <message>
        <source>No winning game used the pad at %1,%2.</source>
        <translation>Kein gewonnenes Spiel nutzte den Bauplatz bei %1,%2.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein, nicht %4</translation>
    </message>
    <message>
        <source>The rule set has no tower %1.</source>
        <translation>Das Regelwerk hat keinen Turm %1.</translation>
    </message>
    <message>
        <source>the choice</source>
        <translation>die Wahl</translation>
    </message>
    <message>
        <source>The rule set has no ability %1.</source>
        <translation>Das Regelwerk hat keine Fähigkeit %1.</translation>
    </message>
    <message>
        <source>The rule set has no enemy %1.</source>
        <translation>Das Regelwerk hat keinen Gegner %1.</translation>
    </message>
    <message>
        <source>chapter %1</source>
        <translation>Kapitel %1</translation>
    </message>
    <message>
        <source>The expert wins every level on every difficulty.</source>
        <translation>Der Experte gewinnt jedes Level auf jeder Schwierigkeit.</translation>
    </message>
    <message>
        <source>Three clearly different builds win each level.</source>
        <translation>Drei klar verschiedene Aufbauten gewinnen jedes Level.</translation>
    </message>
    <message>
        <source>In the second half no kind of tower wins alone.</source>
        <translation>In der zweiten Hälfte gewinnt keine Turmart allein.</translation>
    </message>
    <message>
        <source>Every tower and specialisation is in some best game.</source>
        <translation>Jeder Turm und jede Spezialisierung kommt in einer besten Partie vor.</translation>
    </message>
    <message>
        <source>The novice wins the first levels on easy.</source>
        <translation>Der Anfänger gewinnt die ersten Level auf Leicht.</translation>
    </message>
    <message>
        <source>The novice loses the last levels on hard.</source>
        <translation>Der Anfänger verliert die letzten Level auf Schwer.</translation>
    </message>
    <message>
        <source>Difficulty rises without spikes.</source>
        <translation>Die Schwierigkeit steigt ohne Sprünge.</translation>
    </message>
    <message>
        <source>A loss is gradual.</source>
        <translation>Eine Niederlage kommt allmählich.</translation>
    </message>
    <message>
        <source>Each enemy first comes alone and in small numbers.</source>
        <translation>Jeder Gegner kommt zuerst allein und in kleiner Zahl.</translation>
    </message>
    <message>
        <source>cannot be written: there is no room for a temporary file</source>
        <translation>nicht schreibbar: kein Platz für eine temporäre Datei</translation>
    </message>
    <message>
        <source>is damaged, and cannot be set aside: %1</source>
        <translation>ist beschädigt und lässt sich nicht umbenennen: %1</translation>
    </message>
    <message>
        <source>the tilesets and templates, counted each time they are used, are past the limit of %1 MiB</source>
        <translation>die Kachelsätze und Vorlagen, bei jeder Verwendung gezählt, überschreiten die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>the routes together are past the limit of %1 tiles</source>
        <translation>die Routen überschreiten zusammen die Grenze von %1 Kacheln</translation>
    </message>
    <message>
        <source>%1 is on another machine: name it by a relative path</source>
        <translation>%1 liegt auf einem anderen Rechner: Gib einen relativen Pfad an</translation>
    </message>
    <message>
        <source>It is damaged and has no whole backup, so the campaign starts afresh. It is kept as %1.</source>
        <translation>Die Datei ist beschädigt und hat keine intakte Sicherungskopie, daher beginnt die Kampagne von vorn. Sie bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>Numbers and pace alone do not get there. Try other kinds of enemy, or change the money or the places to build.</source>
        <translation>Anzahl und Tempo allein reichen nicht. Versuche andere Gegnerarten, oder ändere das Geld oder die Bauplätze.</translation>
    </message>
</context>
<context>
    <name>ravelin::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
</context>
<context>
    <name>ravelin::Notice</name>
    <message>
        <source>…and %1 more.</source>
        <translation>…und %1 weitere.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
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
        <translation>Welle %1</translation>
    </message>
</context>
<context>
    <name>ravelin::OfferGrid</name>
    <message>
        <source>Shift-click sends five.</source>
        <translation>Umschalt+Klick schickt fünf.</translation>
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
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation>Lexikon</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>Hauptmenü</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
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
        <translation>Karte einpassen (%1). Das Mausrad zoomt, Ziehen verschiebt.</translation>
    </message>
    <message>
        <source>Show the distance map (%1)</source>
        <translation>Distanzkarte zeigen (%1)</translation>
    </message>
    <message>
        <source>Wound back to before your last order. %1 plays on; the timeline leads forward again.</source>
        <translation>Vor deinen letzten Befehl zurückgespult. Weiter mit %1; die Zeitleiste führt wieder vor.</translation>
    </message>
    <message>
        <source>The last wave</source>
        <translation>Die letzte Welle</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Welle %1</translation>
    </message>
    <message>
        <source>Turned back three times, a walker now climbs over towers.</source>
        <translation>Nach dreimaligem Umkehren klettert ein Läufer nun über Türme.</translation>
    </message>
    <message>
        <source>The rest of the wall was not built.</source>
        <translation>Der Rest der Mauer wurde nicht gebaut.</translation>
    </message>
</context>
<context>
    <name>ravelin::PlayTool</name>
    <message>
        <source>This tower comes with wave %1.</source>
        <translation>Diesen Turm gibt es ab Welle %1.</translation>
    </message>
</context>
<context>
    <name>ravelin::PlaytestPanel</name>
    <message>
        <source>Starting lives left</source>
        <translation>Übrige Startleben</translation>
    </message>
    <message>
        <source>Watch a win</source>
        <translation>Sieg ansehen</translation>
    </message>
    <message>
        <source>Balance waves…</source>
        <translation>Ausbalancieren…</translation>
    </message>
    <message>
        <source>This level cannot be played yet</source>
        <translation>Dieses Level ist noch nicht spielbar</translation>
    </message>
    <message>
        <source>Balance the waves</source>
        <translation>Wellen ausbalancieren</translation>
    </message>
    <message>
        <source>The waves are rescaled until the bots&apos; results fit.
Easy: a novice usually wins.
Normal: an average player usually wins, and a novice does not.
Hard: only an expert usually wins.</source>
        <translation>Die Wellen werden skaliert, bis die Ergebnisse der Bots passen.
Leicht: Ein Neuling gewinnt meist.
Normal: Ein Geübter gewinnt meist, ein Neuling nicht.
Schwer: Nur ein Experte gewinnt meist.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The waves already fit, so there is nothing to change.</source>
        <translation>Die Wellen passen schon, es gibt nichts zu ändern.</translation>
    </message>
    <message>
        <source>Balanced waves</source>
        <translation>Ausbalancierte Wellen</translation>
    </message>
    <message>
        <source>The nearest waves that were found</source>
        <translation>Die beste gefundene Annäherung</translation>
    </message>
    <message>
        <source>Health of each wave: before (dashed) and after</source>
        <translation>Energie je Welle: vorher (gestrichelt) und nachher</translation>
    </message>
    <message>
        <source>Lives, before</source>
        <translation>Leben, vorher</translation>
    </message>
    <message>
        <source>Lives, after</source>
        <translation>Leben, nachher</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>No win yet</source>
        <translation>Noch kein Sieg</translation>
    </message>
    <message>
        <source>No win found</source>
        <translation>Kein Sieg gefunden</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Gewinnbar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Testlauf</translation>
    </message>
    <message>
        <source>Balancing…</source>
        <translation>Abgleich läuft…</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Bots spielen…</translation>
    </message>
    <message>
        <source>Can it be won?</source>
        <translation>Ist es zu schaffen?</translation>
    </message>
    <message>
        <source>Bots of three skills play your level.</source>
        <translation>Bots in drei Stärken spielen dein Level.</translation>
    </message>
    <message>
        <source>Stale: the level has changed since.</source>
        <translation>Veraltet: Das Level wurde seither geändert.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s) on normal.</source>
        <translation>
            <numerusform>Aus %Ln Spiel auf Normal.</numerusform>
            <numerusform>Aus %Ln Spielen auf Normal.</numerusform>
        </translation>
    </message>
    <message>
        <source>Esc or an edit stops it.</source>
        <translation>Esc oder eine Änderung bricht ab.</translation>
    </message>
</context>
<context>
    <name>ravelin::Playtester</name>
    <message>
        <source>Balancing has stopped, because the level was edited.</source>
        <translation>Ausbalancieren abgebrochen, da das Level geändert wurde.</translation>
    </message>
</context>
<context>
    <name>ravelin::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>None. F5 plays the level.</source>
        <translation>Keine. F5 startet das Level.</translation>
    </message>
</context>
<context>
    <name>ravelin::PropertiesSheet</name>
    <message>
        <source>Level properties</source>
        <translation>Leveleigenschaften</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Biome</source>
        <translation>Biom</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Wiese</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Wüste</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>Volcanic</source>
        <translation>Vulkan</translation>
    </message>
    <message>
        <source>Scenery seed</source>
        <translation>Landschafts-Seed</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Verteidigung</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Belagerung</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Allowed towers</source>
        <translation>Erlaubte Türme</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>As in the rule set</source>
        <translation>Wie im Regelwerk</translation>
    </message>
    <message>
        <source>The level&apos;s own</source>
        <translation>Leveleigenes</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus Datei…</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Regelwerk</translation>
    </message>
    <message>
        <source>Use a rule set</source>
        <translation>Regelwerk verwenden</translation>
    </message>
    <message>
        <source>Rule sets (*.json)</source>
        <translation>Regelwerke (*.json)</translation>
    </message>
    <message>
        <source>This rule set cannot be used</source>
        <translation>Dieses Regelwerk ist nicht verwendbar</translation>
    </message>
</context>
<context>
    <name>ravelin::ResultScreen</name>
    <message>
        <source>Victory</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>The campaign is won, and the frontier is safe.</source>
        <translation>Die Kampagne ist gewonnen, die Grenze ist sicher.</translation>
    </message>
    <message>
        <source>Without a rewind</source>
        <translation>Ohne Zurückspulen</translation>
    </message>
    <message>
        <source>Your best so far</source>
        <translation>Deine Bestleistung</translation>
    </message>
    <message numerus="yes">
        <source>Keep %Ln life(s) for another star</source>
        <translation>
            <numerusform>Behalte %Ln Leben für einen Stern mehr</numerusform>
            <numerusform>Behalte %Ln Leben für einen Stern mehr</numerusform>
        </translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Play on, endlessly</source>
        <translation>Endlos weiterspielen</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurückspulen</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>Hauptmenü</translation>
    </message>
    <message>
        <source>The rival&apos;s castle has fallen.</source>
        <translation>Die Burg des Rivalen ist gefallen.</translation>
    </message>
    <message>
        <source>Your castle has fallen.</source>
        <translation>Deine Burg ist gefallen.</translation>
    </message>
    <message>
        <source>You held out to the end of wave %1.</source>
        <translation>Du hast bis zum Ende von Welle %1 standgehalten.</translation>
    </message>
    <message>
        <source>The defence fell in wave %1.</source>
        <translation>Die Verteidigung fiel in Welle %1.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Your castle</source>
        <translation>Deine Burg</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>The rival&apos;s</source>
        <translation>Rivalenburg</translation>
    </message>
    <message>
        <source>Got through</source>
        <translation>Durchbrüche</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Abschüsse</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
</context>
<context>
    <name>ravelin::RoadTool</name>
    <message>
        <source>No road can reach that cell.</source>
        <translation>Keine Straße erreicht dieses Feld.</translation>
    </message>
    <message>
        <source>Lay a road</source>
        <translation>Straße legen</translation>
    </message>
</context>
<context>
    <name>ravelin::RouteTool</name>
    <message>
        <source>Edit a route</source>
        <translation>Route bearbeiten</translation>
    </message>
    <message>
        <source>Draw a route</source>
        <translation>Route zeichnen</translation>
    </message>
    <message>
        <source>Remove a route</source>
        <translation>Route entfernen</translation>
    </message>
</context>
<context>
    <name>ravelin::SaveList</name>
    <message>
        <source>★ Won without a rewind</source>
        <translation>★ Sieg ohne Zurückspulen</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Lost in wave %1</source>
        <translation>In Welle %1 verloren</translation>
    </message>
    <message>
        <source>Wave %1 of %2</source>
        <translation>Welle %1 von %2</translation>
    </message>
    <message>
        <source>%1 · Lives %2 · Money %3</source>
        <translation>%1 · Leben %2 · Geld %3</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Spielstände</translation>
    </message>
    <message>
        <source>It is damaged, but has a backup to load.</source>
        <translation>Beschädigt, aber die Sicherungskopie lässt sich laden.</translation>
    </message>
</context>
<context>
    <name>ravelin::SaveSheet</name>
    <message>
        <source>Save the game</source>
        <translation>Spiel speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>ravelin::Selection</name>
    <message>
        <source>Move tiles</source>
        <translation>Kacheln verschieben</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
</context>
<context>
    <name>ravelin::Settings</name>
    <message>
        <source>Your settings were damaged</source>
        <translation>Deine Einstellungen waren beschädigt</translation>
    </message>
    <message>
        <source>Those that could be read are in use. The damaged file is kept as %1.</source>
        <translation>Was lesbar war, wird verwendet. Die beschädigte Datei bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>Your settings cannot be read</source>
        <translation>Deine Einstellungen sind nicht lesbar</translation>
    </message>
    <message>
        <source>Your settings were not saved</source>
        <translation>Deine Einstellungen wurden nicht gespeichert</translation>
    </message>
</context>
<context>
    <name>ravelin::SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Grafik</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation>Soundeffekte</translation>
    </message>
    <message>
        <source>Interface scale</source>
        <translation>Oberflächengröße</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Hints in play</source>
        <translation>Tipps im Spiel</translation>
    </message>
    <message>
        <source>Turning them off and on again shows them all anew.</source>
        <translation>Aus- und wieder Einschalten zeigt alle erneut.</translation>
    </message>
    <message>
        <source>All effects</source>
        <translation>Alle Effekte</translation>
    </message>
    <message>
        <source>Post effects</source>
        <translation>Bildeffekte</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>Bloom</translation>
    </message>
    <message>
        <source>Tone mapping</source>
        <translation>Tone-Mapping</translation>
    </message>
    <message>
        <source>Chromatic aberration</source>
        <translation>Chromatische Aberration</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Comfort</source>
        <translation>Komfort</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Colour-blind palette</source>
        <translation>Palette für Farbenblinde</translation>
    </message>
    <message>
        <source>The machines came to party</source>
        <translation>Die Maschinen wollen feiern</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Geheimnis</translation>
    </message>
    <message>
        <source>Something is hiding here</source>
        <translation>Hier versteckt sich etwas</translation>
    </message>
</context>
<context>
    <name>ravelin::ShopDialog</name>
    <message>
        <source>Build a tower</source>
        <translation>Turm bauen</translation>
    </message>
    <message>
        <source>Point at one to see its range.</source>
        <translation>Zeig auf einen, um die Reichweite zu sehen.</translation>
    </message>
</context>
<context>
    <name>ravelin::SkillResults</name>
    <message>
        <source>wins %1%</source>
        <translation>siegt zu %1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 · falls in %2</source>
        <translation>%1 · fällt in Welle %2</translation>
    </message>
</context>
<context>
    <name>ravelin::StarRow</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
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
        <translation>Deine Burg</translation>
    </message>
    <message>
        <source>The rival&apos;s castle</source>
        <translation>Burg des Rivalen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Save, load or leave (Esc)</source>
        <translation>Speichern, laden, verlassen (Esc)</translation>
    </message>
    <message>
        <source>Pause (%1)</source>
        <translation>Pause (%1)</translation>
    </message>
    <message>
        <source>Speed: %1 is faster, %2 is slower</source>
        <translation>Tempo: %1 schneller, %2 langsamer</translation>
    </message>
    <message>
        <source>Winner!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>Defeated</source>
        <translation>Besiegt</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>Platzieren</translation>
    </message>
    <message>
        <source>Awaiting start</source>
        <translation>Startbereit</translation>
    </message>
    <message>
        <source>Wave in progress</source>
        <translation>Welle läuft</translation>
    </message>
    <message>
        <source>Troops at %1</source>
        <translation>Truppen bei %1</translation>
    </message>
    <message>
        <source>Siege in progress</source>
        <translation>Belagerung läuft</translation>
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
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Paint: %1</source>
        <translation>Malen: %1</translation>
    </message>
</context>
<context>
    <name>ravelin::TileModel</name>
    <message>
        <source>%1 is not a tile code. They are 0, and 2 to 12.</source>
        <translation>%1 ist kein Kachelcode. Gültig sind 0 und 2 bis 12.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Buildable</source>
        <translation>Bauplatz</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Freiland</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>Schlamm</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
</context>
<context>
    <name>ravelin::TilePalette</name>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>Code %1</translation>
    </message>
    <message>
        <source>Walk weight %1</source>
        <translation>Wegkosten %1</translation>
    </message>
    <message>
        <source>Nothing walks here</source>
        <translation>Nicht begehbar</translation>
    </message>
    <message>
        <source>Towers can stand here</source>
        <translation>Hier können Türme stehen</translation>
    </message>
</context>
<context>
    <name>ravelin::TimelineBar</name>
    <message>
        <source>Take over from here</source>
        <translation>Ab hier übernehmen</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>This release plays differently from the record, first seen at %1. It is put back on course at each wave.</source>
        <translation>Diese Version weicht von der Aufzeichnung ab, erstmals bei %1. Mit jeder Welle wird das korrigiert.</translation>
    </message>
    <message>
        <source>Drag to any moment</source>
        <translation>Zieh zu einem Moment</translation>
    </message>
    <message>
        <source>%1 plays on from here, and forgets what came later</source>
        <translation>%1 spielt ab hier weiter und verwirft alles Spätere</translation>
    </message>
    <message>
        <source>Drag back to any moment and play on from there · %1 takes back an order</source>
        <translation>Zieh beliebig zurück und spiel von dort weiter · %1 nimmt einen Befehl zurück</translation>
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
        <translation>Ziehen malt. Umschalt zieht eine Linie. Rechtsklick nimmt die Kachel auf.</translation>
    </message>
    <message>
        <source>Drag out a line.</source>
        <translation>Zieh eine Linie.</translation>
    </message>
    <message>
        <source>Drag out a rectangle. With Shift, only its outline.</source>
        <translation>Zieh ein Rechteck auf. Mit Umschalt nur den Umriss.</translation>
    </message>
    <message>
        <source>Click to fill a region.</source>
        <translation>Ein Klick füllt einen Bereich.</translation>
    </message>
    <message>
        <source>Drag to erase to ground. Shift draws a line.</source>
        <translation>Ziehen radiert bis zum Boden. Umschalt zieht eine Linie.</translation>
    </message>
    <message>
        <source>Click where the road begins, then where it ends.</source>
        <translation>Klicke auf den Anfang der Straße, dann auf ihr Ende.</translation>
    </message>
    <message>
        <source>Drag to select, and drag the selection to move it. Shift adds.</source>
        <translation>Ziehen wählt aus oder verschiebt die Auswahl. Umschalt erweitert.</translation>
    </message>
    <message>
        <source>Click to select a region, and drag it to move it. Shift adds.</source>
        <translation>Ein Klick wählt einen Bereich, Ziehen verschiebt ihn. Umschalt erweitert.</translation>
    </message>
    <message>
        <source>Click point by point; Enter ends. Drag a point or a line. A right click removes it.</source>
        <translation>Klicke Punkt für Punkt; Eingabe beendet. Zieh Punkte oder Linien. Rechtsklick entfernt sie.</translation>
    </message>
    <message>
        <source>Drag out a town. The wheel resizes it, and with the right button held, its zone.</source>
        <translation>Zieh eine Stadt auf. Das Rad ändert ihre Größe, bei gehaltener rechter Taste ihre Zone.</translation>
    </message>
</context>
<context>
    <name>ravelin::ToolStrip</name>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Lay a road</source>
        <translation>Straße legen</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Zauberstab</translation>
    </message>
    <message>
        <source>Draw a route</source>
        <translation>Route zeichnen</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Size </source>
        <translation>Größe </translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Pinselgröße</translation>
    </message>
    <message>
        <source>Brush size ([ and ])</source>
        <translation>Pinselgröße ([ und ])</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>Größerer Pinsel</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>Keine Symmetrie</translation>
    </message>
    <message>
        <source>Mirror left and right</source>
        <translation>Links und rechts spiegeln</translation>
    </message>
    <message>
        <source>Mirror top and bottom</source>
        <translation>Oben und unten spiegeln</translation>
    </message>
    <message>
        <source>Mirror both ways</source>
        <translation>Beide Achsen spiegeln</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Halbe Drehung</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Vierteldrehung</translation>
    </message>
</context>
<context>
    <name>ravelin::TownPanel</name>
    <message>
        <source>The goal is a town</source>
        <translation>Das Ziel ist eine Stadt</translation>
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
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Place the town</source>
        <translation>Stadt platzieren</translation>
    </message>
    <message>
        <source>Remove the town</source>
        <translation>Stadt entfernen</translation>
    </message>
    <message>
        <source>Change the town</source>
        <translation>Stadt ändern</translation>
    </message>
</context>
<context>
    <name>ravelin::TownTool</name>
    <message>
        <source>Move the town</source>
        <translation>Stadt verschieben</translation>
    </message>
    <message>
        <source>Place the town</source>
        <translation>Stadt platzieren</translation>
    </message>
    <message>
        <source>Resize the exclusion zone</source>
        <translation>Größe der Sperrzone ändern</translation>
    </message>
    <message>
        <source>Resize the town</source>
        <translation>Stadtgröße ändern</translation>
    </message>
</context>
<context>
    <name>ravelin::UpgradeDialog</name>
    <message>
        <source>Level %1 of %2</source>
        <translation>Stufe %1 von %2</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erster</translation>
    </message>
    <message>
        <source>Fires on the enemy nearest its goal</source>
        <translation>Feuert auf den Gegner, der seinem Ziel am nächsten ist</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Letzter</translation>
    </message>
    <message>
        <source>Fires on the enemy furthest from its goal</source>
        <translation>Feuert auf den Gegner mit dem weitesten Weg zum Ziel</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Nächster</translation>
    </message>
    <message>
        <source>Fires on the enemy nearest the tower</source>
        <translation>Feuert auf den Gegner, der dem Turm am nächsten ist</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>Stärkster</translation>
    </message>
    <message>
        <source>Fires on the enemy with the most health</source>
        <translation>Feuert auf den Gegner mit der meisten Energie</translation>
    </message>
    <message>
        <source>Weakest</source>
        <translation>Schwächster</translation>
    </message>
    <message>
        <source>Fires on the enemy with the least health</source>
        <translation>Feuert auf den Gegner mit der wenigsten Energie</translation>
    </message>
    <message>
        <source>Upgrade · %1</source>
        <translation>Ausbauen · %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 earned</source>
        <translation>%1 verdient</translation>
    </message>
    <message>
        <source>Lives given: %1</source>
        <translation>Leben gespendet: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln kill(s) · %1 damage dealt</source>
        <translation>
            <numerusform>%Ln Abschuss · %1 Schaden</numerusform>
            <numerusform>%Ln Abschüsse · %1 Schaden</numerusform>
        </translation>
    </message>
    <message>
        <source>Sell · %1</source>
        <translation>Verkaufen · %1</translation>
    </message>
</context>
<context>
    <name>ravelin::WaitNote</name>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment …</translation>
    </message>
</context>
<context>
    <name>ravelin::WaveChart</name>
    <message>
        <source>Health and income of each wave</source>
        <translation>Energie und Einnahmen je Welle</translation>
    </message>
    <message>
        <source>Health is drawn on a square-root scale, so that early waves show.</source>
        <translation>Die Energie ist auf einer Wurzelskala dargestellt, damit frühe Wellen sichtbar sind.</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Welle %1</translation>
    </message>
    <message>
        <source>Each wave</source>
        <translation>Je Welle</translation>
    </message>
    <message>
        <source>▮ Health %1</source>
        <translation>▮ Energie %1</translation>
    </message>
    <message>
        <source>▮ Health</source>
        <translation>▮ Energie</translation>
    </message>
    <message>
        <source>— Income %1</source>
        <translation>— Einnahmen %1</translation>
    </message>
    <message>
        <source>— Income</source>
        <translation>— Einnahmen</translation>
    </message>
</context>
<context>
    <name>ravelin::WaveModel</name>
    <message>
        <source>Edit wave %1</source>
        <translation>Welle %1 bearbeiten</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>By turns</source>
        <translation>Reihum</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>Start %1</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>Spawn</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>ravelin::WavePanel</name>
    <message>
        <source>Copy them here to edit</source>
        <translation>Zum Bearbeiten kopieren</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Add a wave after this one</source>
        <translation>Welle nach dieser einfügen</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>Spawn</translation>
    </message>
    <message>
        <source>Add a spawn to this wave</source>
        <translation>Dieser Welle einen Spawn hinzufügen</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Add a delay to this wave</source>
        <translation>Dieser Welle eine Pause hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate the selected events, or the wave if all of it is selected</source>
        <translation>Ausgewählte Ereignisse duplizieren, oder die Welle, wenn sie ganz ausgewählt ist</translation>
    </message>
    <message>
        <source>Move the event up, or the wave if all of it is selected</source>
        <translation>Ereignis nach oben, oder die Welle, wenn sie ganz ausgewählt ist</translation>
    </message>
    <message>
        <source>Move the event down, or the wave if all of it is selected</source>
        <translation>Ereignis nach unten, oder die Welle, wenn sie ganz ausgewählt ist</translation>
    </message>
    <message>
        <source>Remove the selected events</source>
        <translation>Ausgewählte Ereignisse entfernen</translation>
    </message>
    <message>
        <source>Fill a range of waves by a growth rule</source>
        <translation>Wellenbereich nach einer Wachstumsregel füllen</translation>
    </message>
    <message>
        <source>Copy the rule set&apos;s waves</source>
        <translation>Wellen des Regelwerks kopieren</translation>
    </message>
    <message>
        <source>Add a wave</source>
        <translation>Welle hinzufügen</translation>
    </message>
    <message>
        <source>Add an event</source>
        <translation>Ereignis hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Umordnen</translation>
    </message>
    <message>
        <source>Remove events</source>
        <translation>Ereignisse entfernen</translation>
    </message>
    <message>
        <source>A siege has no waves: the rival sends troops.</source>
        <translation>Eine Belagerung hat keine Wellen: Der Rivale schickt Truppen.</translation>
    </message>
    <message>
        <source>With no waves of its own, the level plays its rule set&apos;s %1.</source>
        <translation>Ohne eigene Wellen spielt das Level die seines Regelwerks (%1).</translation>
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
        <translation>Keine Wellen mehr</translation>
    </message>
    <message>
        <source>No enemies</source>
        <translation>Keine Gegner</translation>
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
        <translation>Wellenereignisse</translation>
    </message>
</context>
<context>
    <name>ravelin::Widgets</name>
    <message>
        <source>%1M</source>
        <comment>millions</comment>
        <translation>%1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
</TS>
