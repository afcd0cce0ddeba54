<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>LineChart</name>
    <message>
        <source>up to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule set has no tower %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule set has no ability %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule set has no enemy %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>data</name>
    <message>
        <source>Cinder Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two castles in a ring of fire. Build, send troops, and bring the other one down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frosthollow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They tunnel up outside the town. Watch the marked cells: the next wave surfaces there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long Meadow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No road to keep them to. Wall the meadow into a maze, and mind the flyers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mill Road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machines are on the road to the old mill. Hold the keep through forty waves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serpent Dunes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slicers race along a road that loops over itself. Tanks neither upgrade nor sell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One shot a second at short range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Super tank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twice as fast, three times as hard, and further.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slicer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small and quick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Superslicer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splits into two slicers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Megaslicer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splits into two superslicers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apexslicer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow and tough. Splits into four megaslicers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Airstrike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plane crosses the map through the cell, by turns across and down, and drops bombs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rapid fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast, weak and cheap. Hits walkers and flyers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hailstorm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fires on three enemies at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shredder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tears armour: its target takes more damage from everything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damages everything near the hit. Cannot hit flyers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mortar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow, far-reaching shells with a huge blast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Firebomb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves the ground burning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slows everything in its radius.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deep freeze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every few seconds, freezes everything near it almost solid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brittle frost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it slows also takes more damage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strikes one enemy and jumps to two more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jumps on through a whole crowd.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A massive bolt that stuns, and shatters shields.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High calibre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Very slow, massive damage. The tank killer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Railgun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hits at once, from across the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demolisher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its shells wreck everything around the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lobs a pool that eats at every walker inside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wide, lasting pools that also bog walkers down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Miasma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cloud around the tower that eats at everything, flyers too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Money</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earns while a wave runs, and pays after each wave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pays interest on your savings after each wave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Salvage yard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kills near it pay double.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives lives after each wave, with no ceiling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives far more lives after each wave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>War banner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Towers near it deal more damage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer to flyers. Cannot hit walkers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two long-range missiles that also hit walkers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net launcher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tangles whole flights and drags them to a crawl.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barricade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cheap block for mazes. A tower can be built over it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Razor wire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snags the walkers that brush past.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brazier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scorches the walkers around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plain one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick and frail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armoured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow and strong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The boss. Bring high calibre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splits into four megaslicers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flyer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flies straight over any maze.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shielded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its shield grows back when it is left alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mender</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heals the others around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carrier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A boss that drops walkers as it goes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lava</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burns walkers for a while. They go round it if they can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slows walkers for a while. They go round it if they can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks one cell for a while, if there is another way.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::ArrayView</name>
    <message>
        <source>Tile codes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::BoardView</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::BuyPanel</name>
    <message>
        <source>Troops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rally point (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New troops gather there until you charge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charge (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sends the gathered troops to the attack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The siege is on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin the siege</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call now · +%1 bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start wave %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln in the barracks</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>in %1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::CampaignMap</name>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Meadows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Dunes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Snows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Fires</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in the designer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win %1 to open this level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) · %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Without a rewind</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::Catalogue</name>
    <message>
        <source>%1–%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shots / s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage / s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pool / s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Targets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slows by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weakens by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Money / s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Money / wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lives / wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes lives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds it lasts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds to recharge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage / s to troops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage / s to a castle</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::CellCursor</name>
    <message>
        <source>Enemies can walk here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free to build on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::CellMenu</name>
    <message>
        <source>Upgrade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sell</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::Coach</name>
    <message>
        <source>Hints are off. The settings can bring them back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::DesignBoard</name>
    <message>
        <source>%L1 tiles</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::DesignerScreen</name>
    <message>
        <source>This level cannot be played yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit (F5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the designer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won, with lives left: %1. F5 goes back to editing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost in wave %1. F5 goes back to editing.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as &amp;source code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip &amp;left to right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip top to &amp;bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;otate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select some tiles first, with R or W.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be pasted</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::Editor</name>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 *</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map or &amp;array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routes and their lengths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road covered from each pad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playtest: where enemies died</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playtest: where leaks walked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distances as a gradient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distances as numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Properties…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fill a range of waves…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play&amp;test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Balance the waves…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From wave </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from this wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You begin with the income of all earlier waves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toggle &amp;game mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toggle game mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Town</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route %L1 tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln pad(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 · %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B brush · L line · P rectangle · F fill · E eraser · A lay a road
R select · W wand · X and Y flip · Z rotates · O route · T town
A right click picks a tile. Shift draws a line. Esc cancels.
The wheel zooms. The middle button, or Space and a drag, pans.
Over the town, a drag moves it and the wheel resizes it; with the right button held, the wheel resizes its zone.
F5 plays the level, and comes back. F6 has bots play it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::Encyclopedia</name>
    <message>
        <source>Price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Towers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of it come: %1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safe from: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From wave %1, its health grows by %2 with each wave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a siege</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import waves…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Main menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recovery copy could be kept: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a rule set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels, maps and waves (*.ravelin *.tmx *.tmj *.csv *.tsv *.txt *.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changes that are not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ravelin levels (*.ravelin)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level was not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiled map, XML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiled map, JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Array for a spreadsheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Array for source code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has changed on disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload %1? Undo brings back what you have now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::FillTool</name>
    <message>
        <source>Fill: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::FormSheet</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::GameCharts</name>
    <message>
        <source>%1 at %2,%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage by tower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Money</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::GameModel</name>
    <message>
        <source>This is a replay. Take over to play from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no order to take back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::GameScreen</name>
    <message>
        <source>The replay was not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The win was not recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loaded and paused. %1 resumes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, wave %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lost game would replace your quick save, so it was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no quick save yet. %1 makes one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back before the fall. Drag the timeline to choose another moment; %1 plays on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autosave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it all the same</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::GenerateSheet</name>
    <message>
        <source>Random level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Town</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Siege</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::HintCard</name>
    <message>
        <source>No more hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Got it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::ImportSheet</name>
    <message>
        <source>Opened with warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This level cannot be played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What do these stand for?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1   ×%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All not chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a meaning for each. Your choices are remembered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This can be played.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::KeyMap</name>
    <message>
        <source>Start or call a wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cursor left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Act at the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next pad or tower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back an order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the troops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rally point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tower %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ability %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::KeyTable</name>
    <message>
        <source>Restore the default keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the key of both “%2” and “%3”. Only the first will work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the new key for “%1”, or Esc to keep the old one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a key to change it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::Lessons</name>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a tower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machines will march from the green gate to your castle. Click the ringed pad and choose a tower. The arrow keys and %1 work too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build two more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pads inside a bend reach the most road. Every kill earns money for more towers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the first wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press %1, or the yellow button. Each enemy that reaches the castle takes lives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take their castle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build towers on your half, and send troops from the panel. The first castle to fall loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack in force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Troops sent one by one die one by one. Gather them at a rally point (%1), then charge (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guard the town</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enemies surface from the marked cells, in new places each wave, and make for the nearest house. Cover every side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bend their way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On open field you can build anywhere, and walkers must go round. The longer the arrows wind past your towers, the better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New enemy in wave %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take it from the panel, and drag to lay a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New tower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is faster, %2 is slower, and %3 pauses. You can build while paused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upgrade a tower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a tower to upgrade it, to sell it, or to choose what it fires on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call waves early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When your towers have nothing to do, %1 brings the next wave at once, and pays a bonus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One got through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the timeline under the map back to any moment, and try again from there. %1 takes back your last order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Specialise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At its last level, a tower can become one of two far stronger kinds. Click it to compare them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help in a crisis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abilities are bought when needed. Take one from the panel, and click the road.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::LevelCard</name>
    <message>
        <source>Open in the designer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::LevelDocument</name>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::LevelModel</name>
    <message>
        <source>Set %1,%2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::LevelSheets</name>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Town</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Siege</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill a range of waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count at first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More each wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growth each wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interval at first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quicker each wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events there now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill waves %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::LevelShelf</name>
    <message>
        <source>Your levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels that you make in the map designer appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design a level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::LoadSheet</name>
    <message>
        <source>Replays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every game that you play is recorded here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no saved games yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be brought back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not be deleted</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::MainMenu</name>
    <message>
        <source>Main menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) · %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map designer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the frontier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::MainWindow</name>
    <message>
        <source>The last save that is whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your progress cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels, maps and saves (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game cannot be loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This level cannot be played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved edits could not be recovered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover unsaved edits?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The designer closed with unsaved changes to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An older save was loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No save can be loaded</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::MenuScreen</name>
    <message>
        <source>Back to the main menu (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::Message</name>
    <message>
        <source>expected true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected text in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a list in [ ]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected fields in { }</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown field %1; the fields here are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the field %1 is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>past the limit of %1 lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a line is past the limit of %1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too many faults; reading stops here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rows above and below this comment are read as one map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this empty line is read as a row of blanks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a text file in UTF-8, or in UTF-16 with a byte-order mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiled&apos;s JSON cannot hold pictures, so the tiles&apos; are in %1 beside it. The level is whole without them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scenery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>money</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>allowed towers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>town</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>routes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An array holds only the tiles. Left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name must end in .ravelin, .tmx, .tmj, .csv, .tsv, .json, .txt or a source file&apos;s extension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>past the limit of %1 different symbols</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a rule set, not a map: give it with --rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these are waves, not a map: give them with --waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no such file, and no shipped level has that id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown gids %1: say what they are with --legend &apos;GID=TILE,...&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown symbols %1: say what they are with --legend &apos;SYMBOL=TILE,...&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown enemy %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>: map it with --enemies &apos;THEIRS=OURS,...&apos; to one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1: %2 is not one of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the waves of a waves.txt file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a shipped rule set or a *.rules.json file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the map in this mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal unless given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The starting money.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The starting lives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the map&apos;s symbols or gids stand for; also space and other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the waves&apos; enemies stand for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nested past the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this list does not say where its rows end: put each row on a line of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row has a comma too many or too few</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a bracket on this line has no partner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a second array begins here, after the one on line %1: keep one in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: expected THEIRS=OURS at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--legend: %1 is not one of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a folder of levels holds 1.tmx, 2.tmx and so on, and this one has none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a save or a replay holds its own level, rules and difficulty: leave out the options that change them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row has %1 cells, but the others have %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the layer&apos;s data is damaged, or is not the %1 tiles that its size calls for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a gid must be a whole number from 0 to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the compression %1 is not zlib, gzip or zstd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the encoding %1 is not csv or base64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map has no tile size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this layer lies too far from the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>past the limit of %1 cells in all layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this layer&apos;s offset is rounded to whole tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tiles of this layer lie off the map, and are left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tileset cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this object is left out: only polylines and the town are read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this object lies more than %1 tiles from the map&apos;s corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a level has at most one town, a rectangle that lies on the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a Tiled %1, not a map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map is %1; only orthogonal maps can be played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a usable number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>past the limit of %1 values in one file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not valid XML: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not enough money.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cell is off the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Towers stand on pads and open field only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cell is not on your half.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tower already stands there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is built on a drawn route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creatures will surface there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A walker is standing there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would seal the route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would wall in a walker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This level does not allow that tower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no tower there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tower cannot be upgraded further.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tower is at its top level: choose a specialisation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tower cannot take that specialisation now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Towers do not sell under these rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tower does not aim.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no more waves to call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next wave waits until this one is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim it at open ground that enemies can walk on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That ability is not ready yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a siege has troops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A siege has no endless play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That kind cannot be sent as a troop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The barracks cannot hold that many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Troops cannot reach that cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No troops are gathering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game&apos;s %1 does not fit its level and rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a generated level is at least %1 × %2 cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A road level from seed %1. Hold the bends, and let nothing through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A maze level from seed %1. Wall the field and make them walk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A town level from seed %1. They tunnel up on every side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A siege level from seed %1. Bring the other castle down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a siege has an opponent, and every siege has one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this order is written %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game&apos;s history does not fit the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the town lies outside the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level has no start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level has no start, and no cell outside the exclusion zone reaches the town.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level has no end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The road is cut: the start at %1,%2 reaches no goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route from %1,%2 never crosses the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start at %1,%2 lies in the exclusion zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A siege has two castles, and no town or drawn route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule set has no troops to send in a siege.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The castle at %1,%2 does not reach the other side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither the level nor its rule set has any waves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave %1 has an unknown enemy, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave %1 uses start %2, but the level has only %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The allowed tower %1 is not in the rule set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nowhere to build a tower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pad at %1,%2 lies on a drawn route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pad at %1,%2 reaches nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Novice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Town</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Siege</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln wave(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>a route needs at least two points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a route lies within %1 tiles of the map&apos;s corner, and is at most %2 long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row has %1 cells, but the first row has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in column %2 is not a tile code (0, or 2 to 12)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map has no cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map is past the limit of %1 × %1 cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a rock covers one cell: no radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tile must be water, lava or rock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an ability has either &quot;airstrike&quot; or &quot;terrain&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the look %1 is not one of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the id %1 must be up to 40 lower-case letters, digits, - or _, and begin with a letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the enemy %1 lets out %2, which is not an enemy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the enemy %1 splits into itself, or into more than %2 others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>past the limit of %1 kinds in one list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the id %1 is used twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tower has from 1 to %1 levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tower has at most %1 specialisations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;least&quot; is more than &quot;most&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>past the limit of %1 waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wave %1 goes past the limit of %2 enemies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the columns must be wave, event, count, enemy and the interval in milliseconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line is no event, and is taken for a title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected &quot;spawn&quot; or &quot;delay&quot; after the wave, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a delay is written wave,delay,ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a spawn is written wave,spawn,count,enemy,interval-ms[,start]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no line here is a spawn or a delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the waves are not numbered 1, 2, 3: wave %1 is played as wave %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is damaged or cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a Ravelin save or replay, or damaged at its start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is damaged: its checksum does not match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is past the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a regular file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a file of format %1, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the version must be a whole number from 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>written by a newer release of Ravelin (format version %1; this release reads up to %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the field %1 is given twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a shipped rule set: they are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rule sets extend each other in a circle, or more than %1 deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a siege has no waves to balance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave %1 is a spike: it takes far more lives than those before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 alone wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No winning game used the pad at %1,%2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::Notice</name>
    <message>
        <source>…and %1 more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::OfferCard</name>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::OfferGrid</name>
    <message>
        <source>Shift-click sends five.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::PauseMenu</name>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::PlayScreen</name>
    <message>
        <source>Fit the map (%1). The wheel zooms; dragging pans.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the distance map (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wound back to before your last order. %1 plays on; the timeline leads forward again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turned back three times, a walker now climbs over towers.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::PlayTool</name>
    <message>
        <source>This tower comes with wave %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::PlaytestPanel</name>
    <message>
        <source>Starting lives left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch a win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balance waves…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This level cannot be played yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balance the waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The waves are rescaled until the bots&apos; results fit.
Easy: a novice usually wins.
Normal: an average player usually wins, and a novice does not.
Hard: only an expert usually wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The waves already fit, so there is nothing to change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balanced waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest waves that were found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health of each wave: before (dashed) and after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lives, before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lives, after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No win yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No win found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balancing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edit stops it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can it be won?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bots of three skills play your level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale: the level has changed since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s) on normal.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ravelin::Playtester</name>
    <message>
        <source>Balancing has stopped, because the level was edited.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None. F5 plays the level.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::ResultScreen</name>
    <message>
        <source>Victory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The campaign is won, and the frontier is safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a rewind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your best so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Keep %Ln life(s) for another star</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Next level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on, endlessly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rival&apos;s castle has fallen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your castle has fallen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You held out to the end of wave %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The defence fell in wave %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your castle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rival&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Got through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::RoadTool</name>
    <message>
        <source>No road can reach that cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay a road</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::RouteTool</name>
    <message>
        <source>Edit a route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a route</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::SaveList</name>
    <message>
        <source>★ Won without a rewind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost in wave %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · Lives %2 · Money %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::SaveSheet</name>
    <message>
        <source>Save the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::Selection</name>
    <message>
        <source>Move tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interface scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hints in play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turning them off and on again shows them all anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Post effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tone mapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chromatic aberration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comfort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour-blind palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machines came to party</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something is hiding here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::ShopDialog</name>
    <message>
        <source>Build a tower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at one to see its range.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::SkillResults</name>
    <message>
        <source>wins %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · falls in %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::StarRow</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ravelin::StatTable</name>
    <message>
        <source>→ %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::StatusPanel</name>
    <message>
        <source>Your castle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rival&apos;s castle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Money</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save, load or leave (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed: %1 is faster, %2 is slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winner!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Awaiting start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave in progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Troops at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Siege in progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+%1/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 / ∞</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::StrokeTool</name>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::TileModel</name>
    <message>
        <source>%1 is not a tile code. They are 0, and 2 to 12.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buildable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lava</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::TilePalette</name>
    <message>
        <source>Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk weight %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing walks here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Towers can stand here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::TimelineBar</name>
    <message>
        <source>Take over from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This release plays differently from the record, first seen at %1. It is put back on course at each wave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to any moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays on from here, and forgets what came later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag back to any moment and play on from there · %1 takes back an order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::ToolBox</name>
    <message>
        <source>Drag to paint. Shift draws a line. A right click picks the tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag out a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag out a rectangle. With Shift, only its outline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to fill a region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to erase to ground. Shift draws a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click where the road begins, then where it ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to select, and drag the selection to move it. Shift adds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to select a region, and drag it to move it. Shift adds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click point by point; Enter ends. Drag a point or a line. A right click removes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag out a town. The wheel resizes it, and with the right button held, its zone.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::ToolStrip</name>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay a road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Town</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush size ([ and ])</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror left and right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror top and bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror both ways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::TownPanel</name>
    <message>
        <source>The goal is a town</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place the town</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the town</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the town</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::TownTool</name>
    <message>
        <source>Move the town</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place the town</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize the exclusion zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize the town</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::UpgradeDialog</name>
    <message>
        <source>Level %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fires on the enemy nearest its goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fires on the enemy furthest from its goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fires on the enemy nearest the tower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fires on the enemy with the most health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weakest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fires on the enemy with the least health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upgrade · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 earned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lives given: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln kill(s) · %1 damage dealt</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Sell · %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::WaveChart</name>
    <message>
        <source>Health and income of each wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health is drawn on a square-root scale, so that early waves show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▮ Health %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▮ Health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>— Income %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>— Income</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::WaveModel</name>
    <message>
        <source>Edit wave %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::WavePanel</name>
    <message>
        <source>Copy them here to edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a wave after this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a spawn to this wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a delay to this wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate the selected events, or the wave if all of it is selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the event up, or the wave if all of it is selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the event down, or the wave if all of it is selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the selected events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill a range of waves by a growth rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the rule set&apos;s waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A siege has no waves: the rival sends troops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no waves of its own, the level plays its rule set&apos;s %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::WavePreview</name>
    <message>
        <source>×%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No more waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No enemies</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::WaveTable</name>
    <message>
        <source> ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave events</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ravelin::Widgets</name>
    <message>
        <source>%1M</source>
        <comment>millions</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>std</name>
    <message>
        <source>Level properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Desert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volcanic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenery seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Siege</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Money</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowed towers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in the rule set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a rule set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule sets (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule set cannot be used</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
