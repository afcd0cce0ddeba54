<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>data</name>
    <message>
        <source>Cinder Keep</source>
        <translation>Forte das Cinzas</translation>
    </message>
    <message>
        <source>Two castles in a ring of fire. Build, send troops, and bring the other one down.</source>
        <translation>Dois castelos num anel de fogo. Construa, envie tropas e derrube o do rival.</translation>
    </message>
    <message>
        <source>Frosthollow</source>
        <translation>Vale da Geada</translation>
    </message>
    <message>
        <source>Long Meadow</source>
        <translation>Campina Longa</translation>
    </message>
    <message>
        <source>Mill Road</source>
        <translation>Estrada do Moinho</translation>
    </message>
    <message>
        <source>Machines are on the road to the old mill. Hold the keep through forty waves.</source>
        <translation>As máquinas avançam rumo ao velho moinho. Defenda o forte por quarenta ondas.</translation>
    </message>
    <message>
        <source>Serpent Dunes</source>
        <translation>Dunas da Serpente</translation>
    </message>
    <message>
        <source>Slicers race along a road that loops over itself. Tanks neither upgrade nor sell.</source>
        <translation>Fatiadores correm por uma estrada que cruza a si mesma. Não dá para melhorar nem vender tanques.</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Tanque</translation>
    </message>
    <message>
        <source>One shot a second at short range.</source>
        <translation>Um tiro por segundo, a curta distância.</translation>
    </message>
    <message>
        <source>Super tank</source>
        <translation>Supertanque</translation>
    </message>
    <message>
        <source>Twice as fast, three times as hard, and further.</source>
        <translation>Dobro da cadência, triplo do dano e mais alcance.</translation>
    </message>
    <message>
        <source>Slicer</source>
        <translation>Fatiador</translation>
    </message>
    <message>
        <source>Small and quick.</source>
        <translation>Pequeno e veloz.</translation>
    </message>
    <message>
        <source>Superslicer</source>
        <translation>Superfatiador</translation>
    </message>
    <message>
        <source>Splits into two slicers.</source>
        <translation>Divide-se em dois fatiadores.</translation>
    </message>
    <message>
        <source>Megaslicer</source>
        <translation>Megafatiador</translation>
    </message>
    <message>
        <source>Splits into two superslicers.</source>
        <translation>Divide-se em dois superfatiadores.</translation>
    </message>
    <message>
        <source>Apexslicer</source>
        <translation>Ultrafatiador</translation>
    </message>
    <message>
        <source>Slow and tough. Splits into four megaslicers.</source>
        <translation>Lento e duro. Divide-se em quatro megafatiadores.</translation>
    </message>
    <message>
        <source>Airstrike</source>
        <translation>Bombardeio</translation>
    </message>
    <message>
        <source>A plane crosses the map through the cell, by turns across and down, and drops bombs.</source>
        <translation>Um avião cruza o mapa pela célula, ora na horizontal, ora na vertical, e solta bombas.</translation>
    </message>
    <message>
        <source>Rapid fire</source>
        <translation>Rajada</translation>
    </message>
    <message>
        <source>Fast, weak and cheap. Hits walkers and flyers.</source>
        <translation>Rápida, fraca e barata. Atinge andarilhos e voadores.</translation>
    </message>
    <message>
        <source>Hailstorm</source>
        <translation>Saraivada</translation>
    </message>
    <message>
        <source>Fires on three enemies at once.</source>
        <translation>Atira em três inimigos de uma vez.</translation>
    </message>
    <message>
        <source>Shredder</source>
        <translation>Trituradora</translation>
    </message>
    <message>
        <source>Tears armour: its target takes more damage from everything.</source>
        <translation>Rasga a blindagem: o alvo sofre mais dano de tudo.</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>Canhão</translation>
    </message>
    <message>
        <source>Damages everything near the hit. Cannot hit flyers.</source>
        <translation>Causa dano ao redor do impacto. Não atinge voadores.</translation>
    </message>
    <message>
        <source>Mortar</source>
        <translation>Morteiro</translation>
    </message>
    <message>
        <source>Slow, far-reaching shells with a huge blast.</source>
        <translation>Projéteis lentos, de longo alcance e enorme explosão.</translation>
    </message>
    <message>
        <source>Firebomb</source>
        <translation>Incendiária</translation>
    </message>
    <message>
        <source>Leaves the ground burning.</source>
        <translation>Deixa o chão em chamas.</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Geada</translation>
    </message>
    <message>
        <source>Slows everything in its radius.</source>
        <translation>Desacelera tudo em seu raio.</translation>
    </message>
    <message>
        <source>Deep freeze</source>
        <translation>Glaciação</translation>
    </message>
    <message>
        <source>Every few seconds, freezes everything near it almost solid.</source>
        <translation>A cada poucos segundos, quase congela tudo ao redor.</translation>
    </message>
    <message>
        <source>Brittle frost</source>
        <translation>Frio cortante</translation>
    </message>
    <message>
        <source>What it slows also takes more damage.</source>
        <translation>Quem ela desacelera sofre mais dano.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Raio</translation>
    </message>
    <message>
        <source>Strikes one enemy and jumps to two more.</source>
        <translation>Atinge um inimigo e salta para mais dois.</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Tempestade</translation>
    </message>
    <message>
        <source>Jumps on through a whole crowd.</source>
        <translation>Salta por uma multidão inteira.</translation>
    </message>
    <message>
        <source>Overload</source>
        <translation>Sobrecarga</translation>
    </message>
    <message>
        <source>A massive bolt that stuns, and shatters shields.</source>
        <translation>Um raio enorme que atordoa e estilhaça escudos.</translation>
    </message>
    <message>
        <source>High calibre</source>
        <translation>Alto calibre</translation>
    </message>
    <message>
        <source>Very slow, massive damage. The tank killer.</source>
        <translation>Muito lenta, dano enorme. O terror dos tanques.</translation>
    </message>
    <message>
        <source>Railgun</source>
        <translation>Canhão Gauss</translation>
    </message>
    <message>
        <source>Hits at once, from across the map.</source>
        <translation>Acerta na hora, do outro lado do mapa.</translation>
    </message>
    <message>
        <source>Demolisher</source>
        <translation>Demolidora</translation>
    </message>
    <message>
        <source>Its shells wreck everything around the target.</source>
        <translation>Seus projéteis arrasam tudo ao redor do alvo.</translation>
    </message>
    <message>
        <source>Acid</source>
        <translation>Ácido</translation>
    </message>
    <message>
        <source>Lobs a pool that eats at every walker inside it.</source>
        <translation>Lança uma poça que corrói os andarilhos dentro dela.</translation>
    </message>
    <message>
        <source>Tar</source>
        <translation>Piche</translation>
    </message>
    <message>
        <source>Wide, lasting pools that also bog walkers down.</source>
        <translation>Poças largas e duradouras que ainda atolam os andarilhos.</translation>
    </message>
    <message>
        <source>Miasma</source>
        <translation>Miasma</translation>
    </message>
    <message>
        <source>A cloud around the tower that eats at everything, flyers too.</source>
        <translation>Uma nuvem ao redor da torre que corrói tudo, até voadores.</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Tesouro</translation>
    </message>
    <message>
        <source>Earns while a wave runs, and pays after each wave.</source>
        <translation>Rende durante cada onda e paga ao fim dela.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banco</translation>
    </message>
    <message>
        <source>Pays interest on your savings after each wave.</source>
        <translation>Paga juros sobre suas economias após cada onda.</translation>
    </message>
    <message>
        <source>Salvage yard</source>
        <translation>Ferro-velho</translation>
    </message>
    <message>
        <source>Kills near it pay double.</source>
        <translation>Abates por perto valem o dobro.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Enfermaria</translation>
    </message>
    <message>
        <source>Gives lives after each wave, with no ceiling.</source>
        <translation>Dá vidas após cada onda, sem limite.</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>Hospital</translation>
    </message>
    <message>
        <source>Gives far more lives after each wave.</source>
        <translation>Dá muito mais vidas após cada onda.</translation>
    </message>
    <message>
        <source>War banner</source>
        <translation>Estandarte</translation>
    </message>
    <message>
        <source>Towers near it deal more damage.</source>
        <translation>Torres próximas causam mais dano.</translation>
    </message>
    <message>
        <source>Flak</source>
        <translation>Antiaérea</translation>
    </message>
    <message>
        <source>The answer to flyers. Cannot hit walkers.</source>
        <translation>Ideal contra voadores. Não atinge andarilhos.</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Mísseis</translation>
    </message>
    <message>
        <source>Two long-range missiles that also hit walkers.</source>
        <translation>Dois mísseis de longo alcance, até contra andarilhos.</translation>
    </message>
    <message>
        <source>Net launcher</source>
        <translation>Lança-redes</translation>
    </message>
    <message>
        <source>Tangles whole flights and drags them to a crawl.</source>
        <translation>Enreda bandos inteiros e quase os faz parar.</translation>
    </message>
    <message>
        <source>Barricade</source>
        <translation>Barricada</translation>
    </message>
    <message>
        <source>A cheap block for mazes. A tower can be built over it.</source>
        <translation>Um bloco barato para labirintos. Aceita uma torre por cima.</translation>
    </message>
    <message>
        <source>Razor wire</source>
        <translation>Arame farpado</translation>
    </message>
    <message>
        <source>Snags the walkers that brush past.</source>
        <translation>Enrosca os andarilhos que passam rente.</translation>
    </message>
    <message>
        <source>Brazier</source>
        <translation>Braseiro</translation>
    </message>
    <message>
        <source>Scorches the walkers around it.</source>
        <translation>Queima os andarilhos ao redor.</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Andarilho</translation>
    </message>
    <message>
        <source>The plain one.</source>
        <translation>O mais comum.</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>Dardo</translation>
    </message>
    <message>
        <source>Quick and frail.</source>
        <translation>Veloz e frágil.</translation>
    </message>
    <message>
        <source>Armoured</source>
        <translation>Blindado</translation>
    </message>
    <message>
        <source>Slow and strong.</source>
        <translation>Lento e forte.</translation>
    </message>
    <message>
        <source>The boss. Bring high calibre.</source>
        <translation>O chefe. Use alto calibre.</translation>
    </message>
    <message>
        <source>Splits into four megaslicers.</source>
        <translation>Divide-se em quatro megafatiadores.</translation>
    </message>
    <message>
        <source>Flyer</source>
        <translation>Voador</translation>
    </message>
    <message>
        <source>Flies straight over any maze.</source>
        <translation>Voa reto sobre qualquer labirinto.</translation>
    </message>
    <message>
        <source>Shielded</source>
        <translation>Escudeiro</translation>
    </message>
    <message>
        <source>Its shield grows back when it is left alone.</source>
        <translation>Seu escudo se regenera se o deixam em paz.</translation>
    </message>
    <message>
        <source>Mender</source>
        <translation>Reparador</translation>
    </message>
    <message>
        <source>Heals the others around it.</source>
        <translation>Cura os outros ao redor.</translation>
    </message>
    <message>
        <source>Carrier</source>
        <translation>Cargueiro</translation>
    </message>
    <message>
        <source>A boss that drops walkers as it goes.</source>
        <translation>Um chefe que solta andarilhos pelo caminho.</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>Burns walkers for a while. They go round it if they can.</source>
        <translation>Queima andarilhos por um tempo. Eles desviam se puderem.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Água</translation>
    </message>
    <message>
        <source>Slows walkers for a while. They go round it if they can.</source>
        <translation>Desacelera andarilhos por um tempo. Eles desviam se puderem.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Rocha</translation>
    </message>
    <message>
        <source>Blocks one cell for a while, if there is another way.</source>
        <translation>Bloqueia uma célula por um tempo, se houver outro caminho.</translation>
    </message>
    <message>
        <source>Ashfall</source>
        <translation>Chuva de Cinzas</translation>
    </message>
    <message>
        <source>The town is already burning, and has few lives left. Health towers are cheap: mend it between the waves.</source>
        <translation>A vila já está em chamas e tem poucas vidas. As enfermarias são baratas: recupere-a entre as ondas.</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Avalanche</translation>
    </message>
    <message>
        <source>There is no rest between waves. They pour down the mountain, and you build as they come.</source>
        <translation>Não há trégua entre as ondas. Elas despencam da montanha, e você constrói enquanto chegam.</translation>
    </message>
    <message>
        <source>Boomtown</source>
        <translation>Vila Fortuna</translation>
    </message>
    <message>
        <source>The waves pay nothing here, but money towers are cheap. Invest early, and guard what you earn.</source>
        <translation>Aqui as ondas não pagam nada, mas as torres Tesouro são baratas. Invista cedo e proteja seus ganhos.</translation>
    </message>
    <message>
        <source>Caravan Road</source>
        <translation>Rota das Caravanas</translation>
    </message>
    <message>
        <source>Carriers unload walkers all along the road. Stop them early, or fight their whole cargo.</source>
        <translation>Cargueiros soltam andarilhos por toda a estrada. Detenha-os cedo ou enfrente a carga inteira.</translation>
    </message>
    <message>
        <source>Ember Bridge</source>
        <translation>Ponte das Brasas</translation>
    </message>
    <message>
        <source>Lava burns whatever wades through it. Wall off the bridges, and the short way becomes the deadly one.</source>
        <translation>A lava queima quem a atravessa. Feche as pontes, e o caminho curto vira o caminho mortal.</translation>
    </message>
    <message>
        <source>They tunnel up in three places at once. Ring the town with walls, and remember that flyers cross them.</source>
        <translation>Eles brotam em três lugares de uma vez. Cerque a vila de muros e lembre que os voadores passam por cima.</translation>
    </message>
    <message>
        <source>Glacier Gates</source>
        <translation>Portões da Geleira</translation>
    </message>
    <message>
        <source>A siege in a blizzard, where the armies pass each other unseen. Only towers can stop the troops.</source>
        <translation>Um cerco na nevasca, em que os exércitos se cruzam sem se ver. Só as torres detêm as tropas.</translation>
    </message>
    <message>
        <source>Hazelwick</source>
        <translation>Vila das Avelãs</translation>
    </message>
    <message>
        <source>Horde</source>
        <translation>Horda</translation>
    </message>
    <message>
        <source>More than ten thousand at once. Hold the three fords with blasts, pools and lightning.</source>
        <translation>Mais de dez mil de uma vez. Defenda os três vaus com explosões, poças e raios.</translation>
    </message>
    <message>
        <source>Strikes one enemy and leaps on through the crowd.</source>
        <translation>Atinge um inimigo e salta pela multidão.</translation>
    </message>
    <message>
        <source>Mite</source>
        <translation>Ácaro</translation>
    </message>
    <message>
        <source>Feeble alone. It is never alone.</source>
        <translation>Sozinho, é fraco. Nunca está sozinho.</translation>
    </message>
    <message>
        <source>Gnat</source>
        <translation>Mosquito</translation>
    </message>
    <message>
        <source>Swarms over cannon fire and acid.</source>
        <translation>Voa em enxame sobre canhões e ácido.</translation>
    </message>
    <message>
        <source>Iron Parade</source>
        <translation>Desfile de Ferro</translation>
    </message>
    <message>
        <source>Tanks, carriers and apexslicers march down the spiral, one giant after another. Bring your biggest guns.</source>
        <translation>Tanques, cargueiros e ultrafatiadores descem a espiral, um gigante após o outro. Traga a artilharia pesada.</translation>
    </message>
    <message>
        <source>Kite Hill</source>
        <translation>Morro das Pipas</translation>
    </message>
    <message>
        <source>Flyers ignore the winding road and cut straight over the hill. Put flak under their line.</source>
        <translation>Os voadores ignoram as curvas e cortam reto pelo morro. Ponha antiaéreas sob a rota deles.</translation>
    </message>
    <message>
        <source>Two gates and no road to keep them to. Wall the meadow into one maze for both, and mind the flyers.</source>
        <translation>Dois portões e nenhuma estrada a seguir. Faça da campina um só labirinto para ambos, e cuidado com os voadores.</translation>
    </message>
    <message>
        <source>The Old Foundry</source>
        <translation>A Velha Fundição</translation>
    </message>
    <message>
        <source>The furnaces jam rapid fire and lightning. Make do with shells, acid and frost.</source>
        <translation>As fornalhas travam Rajada e Raio. Vire-se com canhões, ácido e geada.</translation>
    </message>
    <message>
        <source>The Pay Chest</source>
        <translation>O Baú do Soldo</translation>
    </message>
    <message>
        <source>This purse is all you will get, but towers sell at full price. Each wave waits while you rebuild for it.</source>
        <translation>Este é todo o seu dinheiro, mas as torres são vendidas pelo preço cheio. Cada onda espera você reconstruir.</translation>
    </message>
    <message>
        <source>The Rookery</source>
        <translation>Ninho dos Corvos</translation>
    </message>
    <message>
        <source>An air raid on a mountain town. Flocks rise from every side, and a few heavy walkers punish those who only look up.</source>
        <translation>Ataque aéreo a uma vila na serra. Bandos surgem de todo lado, e alguns andarilhos pesados punem quem só olha para cima.</translation>
    </message>
    <message>
        <source>Seven Pillars</source>
        <translation>Sete Pilares</translation>
    </message>
    <message>
        <source>Only seven places to build. Raise each tower to its last level, and choose its specialisation well.</source>
        <translation>Só sete lugares para construir. Leve cada torre ao último nível e escolha bem sua especialização.</translation>
    </message>
    <message>
        <source>The Sheepfold</source>
        <translation>O Curral</translation>
    </message>
    <message>
        <source>There is no road here. Finish the old walls with cheap barricades, and make them walk the long way round.</source>
        <translation>Aqui não há estrada. Complete os velhos muros com barricadas baratas e faça-os dar a volta mais longa.</translation>
    </message>
    <message>
        <source>Skaters&apos; Eight</source>
        <translation>Oito no Gelo</translation>
    </message>
    <message>
        <source>They skate a figure of eight at great speed, and pass the crossing three times. Slow them there.</source>
        <translation>Eles patinam em oito a toda velocidade e passam três vezes pelo cruzamento. Desacelere-os ali.</translation>
    </message>
    <message>
        <source>The Ravelin</source>
        <translation>O Ravelin</translation>
    </message>
    <message>
        <source>The last stronghold. Everything they have comes through three gates, and the outwork is yours to finish.</source>
        <translation>O último bastião. Eles vêm com tudo por três portões, e cabe a você concluir as defesas externas.</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>Gelo Fino</translation>
    </message>
    <message>
        <source>Twin Gates</source>
        <translation>Portões Gêmeos</translation>
    </message>
    <message>
        <source>Two gates take turns, and then open together. The pads between the roads reach both.</source>
        <translation>Dois portões se revezam e depois se abrem juntos. As bases entre as estradas alcançam as duas.</translation>
    </message>
    <message>
        <source>Two Banks</source>
        <translation>Duas Margens</translation>
    </message>
    <message>
        <source>Your first siege: one bridge, two castles. Gather troops at a rally point, then charge across together.</source>
        <translation>Seu primeiro cerco: uma ponte, dois castelos. Junte as tropas num ponto de reunião e ataque com todas.</translation>
    </message>
    <message>
        <source>Nothing can be built on the lakes. Close the dry crossings, and they must wade slowly past your guns.</source>
        <translation>Não dá para construir nos lagos. Feche as passagens secas, e eles virão devagar pela água, sob a sua mira.</translation>
    </message>
    <message>
        <source>They burrow up at the marks, in new places each wave. Fence the village in, and guard its two roads.</source>
        <translation>Eles brotam nas marcas, que mudam a cada onda. Cerque a aldeia e defenda as duas estradas.</translation>
    </message>
</context>
<context>
    <name>ravelin::Archivist</name>
    <message>
        <source>Autosave</source>
        <translation>Salvamento automático</translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation>O jogo não foi salvo</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Jogo salvo.</translation>
    </message>
    <message>
        <source>The autosave failed. %1</source>
        <translation>O salvamento automático falhou. %1</translation>
    </message>
    <message>
        <source>The replay was not saved</source>
        <translation>O replay não foi salvo</translation>
    </message>
    <message>
        <source>Leave it all the same</source>
        <translation>Sair mesmo assim</translation>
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
        <translation>Tabuleiro</translation>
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
        <translation>Próxima onda</translation>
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
        <translation>Ponto de reunião (%1)</translation>
    </message>
    <message>
        <source>New troops gather there until you charge.</source>
        <translation>Novas tropas se reúnem ali até você atacar.</translation>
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
        <translation>Envia as tropas reunidas ao ataque.</translation>
    </message>
    <message>
        <source>The siege is on</source>
        <translation>Cerco em curso</translation>
    </message>
    <message>
        <source>Begin the siege</source>
        <translation>Iniciar o cerco</translation>
    </message>
    <message>
        <source>Last wave</source>
        <translation>Última onda</translation>
    </message>
    <message>
        <source>Call now · +%1 bonus</source>
        <translation>Chamar já · +%1 extra</translation>
    </message>
    <message>
        <source>Start wave %1</source>
        <translation>Iniciar onda %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln in the barracks</source>
        <translation>
            <numerusform>%Ln no quartel</numerusform>
            <numerusform>%Ln no quartel</numerusform>
        </translation>
    </message>
    <message>
        <source>in %1 s</source>
        <translation>em %1 s</translation>
    </message>
</context>
<context>
    <name>ravelin::CampaignMap</name>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campanha</translation>
    </message>
    <message>
        <source>The Meadows</source>
        <translation>As Campinas</translation>
    </message>
    <message>
        <source>The Dunes</source>
        <translation>As Dunas</translation>
    </message>
    <message>
        <source>The Snows</source>
        <translation>As Neves</translation>
    </message>
    <message>
        <source>The Fires</source>
        <translation>As Chamas</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Open in the designer</source>
        <translation>Abrir no editor</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <translation>Fase %1 · %2</translation>
    </message>
    <message>
        <source>Win %1 to open this level.</source>
        <translation>Vença %1 para liberar esta fase.</translation>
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
        <translation>Sem rebobinar</translation>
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
        <translation>Dano</translation>
    </message>
    <message>
        <source>Shots / s</source>
        <translation>Tiros / s</translation>
    </message>
    <message>
        <source>Damage / s</source>
        <translation>Dano / s</translation>
    </message>
    <message>
        <source>Pool / s</source>
        <translation>Poça / s</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Explosão</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Alvos</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>Saltos</translation>
    </message>
    <message>
        <source>Slows by</source>
        <translation>Lentidão</translation>
    </message>
    <message>
        <source>Weakens by</source>
        <translation>Enfraquece</translation>
    </message>
    <message>
        <source>Money / s</source>
        <translation>Dinheiro / s</translation>
    </message>
    <message>
        <source>Money / wave</source>
        <translation>Dinheiro / onda</translation>
    </message>
    <message>
        <source>Interest</source>
        <translation>Juros</translation>
    </message>
    <message>
        <source>Lives / wave</source>
        <translation>Vidas / onda</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Raio</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>Reforço</translation>
    </message>
    <message>
        <source>Bounty</source>
        <translation>Espólio</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Saúde</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Escudo</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Takes lives</source>
        <translation>Tira vidas</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Prêmio</translation>
    </message>
    <message>
        <source>Seconds it lasts</source>
        <translation>Duração (s)</translation>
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
        <translation>Dano / s a tropas</translation>
    </message>
    <message>
        <source>Damage / s to a castle</source>
        <translation>Dano / s a castelos</translation>
    </message>
</context>
<context>
    <name>ravelin::CellCursor</name>
    <message>
        <source>Enemies can walk here</source>
        <translation>Inimigos podem passar aqui</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Cenário</translation>
    </message>
    <message>
        <source>Free to build on</source>
        <translation>Livre para construir</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Coluna %1, linha %2: %3</translation>
    </message>
</context>
<context>
    <name>ravelin::CellMenu</name>
    <message>
        <source>Upgrade</source>
        <translation>Melhorar</translation>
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
        <translation>Dicas desativadas. Reative-as nas Opções.</translation>
    </message>
</context>
<context>
    <name>ravelin::DamageBars</name>
    <message>
        <source>Damage by tower</source>
        <translation>Dano por torre</translation>
    </message>
    <message>
        <source>%1 at %2,%3</source>
        <translation>%1 em %2,%3</translation>
    </message>
    <message>
        <source>%1 at %2,%3 (sold)</source>
        <translation>%1 em %2,%3 (vendida)</translation>
    </message>
</context>
<context>
    <name>ravelin::DesignBoard</name>
    <message>
        <source>%L1 tiles</source>
        <translation>%L1 células</translation>
    </message>
</context>
<context>
    <name>ravelin::DesignerScreen</name>
    <message>
        <source>This level cannot be played yet</source>
        <translation>Esta fase ainda não pode ser jogada</translation>
    </message>
    <message>
        <source>Edit (F5)</source>
        <translation>Editar (F5)</translation>
    </message>
    <message>
        <source>Back to the designer</source>
        <translation>Voltar ao editor</translation>
    </message>
    <message>
        <source>Won, with lives left: %1. F5 goes back to editing.</source>
        <translation>Vitória. Vidas restantes: %1. F5 volta ao editor.</translation>
    </message>
    <message>
        <source>Lost in wave %1. F5 goes back to editing.</source>
        <translation>Derrota na onda %1. F5 volta ao editor.</translation>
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
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Recor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Copy as &amp;source code</source>
        <translation>Copiar como código-&amp;fonte</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;olar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Excluir</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Selecionar tudo</translation>
    </message>
    <message>
        <source>Flip &amp;left to right</source>
        <translation>Inverter na &amp;horizontal</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Inverter</translation>
    </message>
    <message>
        <source>Flip top to &amp;bottom</source>
        <translation>Inverter na &amp;vertical</translation>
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
        <translation>Primeiro selecione células com R ou W.</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>texto colado</translation>
    </message>
    <message>
        <source>This cannot be pasted</source>
        <translation>Não é possível colar isto</translation>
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
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Ferramentas</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Painéis</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>Fa&amp;se</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>&amp;Mouse e teclado</translation>
    </message>
    <message>
        <source>%1 *</source>
        <translation>%1 *</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Aproximar</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Afas&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Fit the map</source>
        <translation>&amp;Enquadrar o mapa</translation>
    </message>
    <message>
        <source>Map or &amp;array</source>
        <translation>Mapa ou &amp;matriz</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Sobreposições</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grade</translation>
    </message>
    <message>
        <source>Routes and their lengths</source>
        <translation>Rotas e comprimentos</translation>
    </message>
    <message>
        <source>Road covered from each pad</source>
        <translation>Estrada coberta por cada base</translation>
    </message>
    <message>
        <source>Playtest: where enemies died</source>
        <translation>Teste: onde os inimigos morreram</translation>
    </message>
    <message>
        <source>Playtest: where leaks walked</source>
        <translation>Teste: por onde escaparam</translation>
    </message>
    <message>
        <source>Distances as a gradient</source>
        <translation>Distâncias em degradê</translation>
    </message>
    <message>
        <source>Distances as numbers</source>
        <translation>Distâncias em números</translation>
    </message>
    <message>
        <source>&amp;Properties…</source>
        <translation>&amp;Propriedades…</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>&amp;Redimensionar…</translation>
    </message>
    <message>
        <source>&amp;Fill a range of waves…</source>
        <translation>Preencher uma série de &amp;ondas…</translation>
    </message>
    <message>
        <source>Play&amp;test</source>
        <translation>&amp;Testar</translation>
    </message>
    <message>
        <source>&amp;Balance the waves…</source>
        <translation>&amp;Balancear as ondas…</translation>
    </message>
    <message>
        <source>From wave </source>
        <translation>Da onda </translation>
    </message>
    <message>
        <source>Play from this wave</source>
        <translation>Jogar a partir desta onda</translation>
    </message>
    <message>
        <source>You begin with the income of all earlier waves.</source>
        <translation>Você começa com a renda de todas as ondas anteriores.</translation>
    </message>
    <message>
        <source>Toggle &amp;game mode</source>
        <translation>Alternar modo de &amp;jogo</translation>
    </message>
    <message>
        <source>Toggle game mode</source>
        <translation>Alternar modo de jogo</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Fase aberta</translation>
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
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Teste</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Vila</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Ondas</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Route %L1 tiles</source>
        <translation>Rota: %L1 células</translation>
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
        <translation>&amp;Sobre o Ravelin</translation>
    </message>
</context>
<context>
    <name>ravelin::Encyclopedia</name>
    <message>
        <source>Price</source>
        <translation>Preço</translation>
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation>Enciclopédia</translation>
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
        <translation>Inimigos</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nível %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Out of it come: %1 × %2</source>
        <translation>Dele saem: %1 × %2</translation>
    </message>
    <message>
        <source>Safe from: %1</source>
        <translation>A salvo de: %1</translation>
    </message>
    <message>
        <source>From wave %1, its health grows by %2 with each wave.</source>
        <translation>A partir da onda %1, sua saúde cresce %2 por onda.</translation>
    </message>
    <message>
        <source>In a wave</source>
        <translation>Em uma onda</translation>
    </message>
    <message>
        <source>In a siege</source>
        <translation>Em um cerco</translation>
    </message>
    <message>
        <source>Some levels change these numbers. Opened from the pause menu, it shows that level&apos;s own.</source>
        <translation>Algumas fases mudam estes números. Pelo menu de pausa, aparecem os da própria fase.</translation>
    </message>
</context>
<context>
    <name>ravelin::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Novo…</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>&amp;Gerar…</translation>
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
        <translation>Abrir &amp;recente</translation>
    </message>
    <message>
        <source>&amp;Import waves…</source>
        <translation>&amp;Importar ondas…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Salvar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>&amp;Main menu</source>
        <translation>&amp;Menu principal</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Sair do &amp;jogo</translation>
    </message>
    <message>
        <source>No recovery copy could be kept: %1</source>
        <translation>Não foi possível salvar uma cópia de recuperação: %1</translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <translation>Não é possível abrir este arquivo</translation>
    </message>
    <message>
        <source>Use a rule set</source>
        <translation>Usar um conjunto de regras</translation>
    </message>
    <message>
        <source>Import waves</source>
        <translation>Importar ondas</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Levels, maps and waves (*.ravelin *.tmx *.tmj *.csv *.tsv *.txt *.json)</source>
        <translation>Fases, mapas e ondas (*.ravelin *.tmx *.tmj *.csv *.tsv *.txt *.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Nenhum ainda</translation>
    </message>
    <message>
        <source>Save the changes?</source>
        <translation>Salvar as alterações?</translation>
    </message>
    <message>
        <source>%1 has changes that are not saved.</source>
        <translation>%1 tem alterações não salvas.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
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
        <translation>Salvar a fase</translation>
    </message>
    <message>
        <source>Ravelin levels (*.ravelin)</source>
        <translation>Fases do Ravelin (*.ravelin)</translation>
    </message>
    <message>
        <source>The level was not saved</source>
        <translation>A fase não foi salva</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 já existe.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Salvo.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Nada foi exportado</translation>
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
        <translation>Mapa do Tiled, XML</translation>
    </message>
    <message>
        <source>Tiled map, JSON</source>
        <translation>Mapa do Tiled, JSON</translation>
    </message>
    <message>
        <source>Array for a spreadsheet</source>
        <translation>Matriz para planilha</translation>
    </message>
    <message>
        <source>Array for source code</source>
        <translation>Matriz para código-fonte</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Ondas</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>The file has changed on disk</source>
        <translation>O arquivo mudou no disco</translation>
    </message>
    <message>
        <source>Reload %1? Undo brings back what you have now.</source>
        <translation>Recarregar %1? Desfazer traz de volta o que você tem agora.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recarregar</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Manter o meu</translation>
    </message>
</context>
<context>
    <name>ravelin::FillTool</name>
    <message>
        <source>Fill: %1</source>
        <translation>Preencher: %1</translation>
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
        <translation>Dinheiro</translation>
    </message>
</context>
<context>
    <name>ravelin::GameModel</name>
    <message>
        <source>This is a replay. Take over to play from here.</source>
        <translation>Isto é um replay. Assuma o controle para jogar daqui.</translation>
    </message>
    <message>
        <source>There is no order to take back.</source>
        <translation>Não há ordem para desfazer.</translation>
    </message>
</context>
<context>
    <name>ravelin::GameScreen</name>
    <message>
        <source>The win was not recorded</source>
        <translation>A vitória não foi registrada</translation>
    </message>
    <message>
        <source>Loaded and paused. %1 resumes.</source>
        <translation>Jogo carregado e pausado. %1 retoma.</translation>
    </message>
    <message>
        <source>%1, wave %2</source>
        <translation>%1, onda %2</translation>
    </message>
    <message>
        <source>A lost game would replace your quick save, so it was not saved.</source>
        <translation>Não foi salvo: um jogo perdido substituiria seu salvamento rápido.</translation>
    </message>
    <message>
        <source>Quick save</source>
        <translation>Salvamento rápido</translation>
    </message>
    <message>
        <source>There is no quick save yet. %1 makes one.</source>
        <translation>Ainda não há salvamento rápido. %1 cria um.</translation>
    </message>
    <message>
        <source>Back before the fall. Drag the timeline to choose another moment; %1 plays on.</source>
        <translation>De volta a antes da queda. Arraste a linha do tempo para escolher outro momento; %1 retoma.</translation>
    </message>
</context>
<context>
    <name>ravelin::GenerateSheet</name>
    <message>
        <source>Random level</source>
        <translation>Fase aleatória</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Estrada</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labirinto</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Vila</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Cerco</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semente</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Outra</translation>
    </message>
</context>
<context>
    <name>ravelin::HelpSheet</name>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>The basics</source>
        <translation>O básico</translation>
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
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Enemies walk to your castle, and each that arrives costs lives. Outlast the last wave to win.</source>
        <translation>Os inimigos avançam até seu castelo, e cada um que chega custa vidas. Resista à última onda para vencer.</translation>
    </message>
    <message>
        <source>Pick a tower at the side, and click a place to build it. Kills pay for more. A right click puts the tower back.</source>
        <translation>Escolha uma torre na lateral e clique onde quer construí-la. Os abates pagam por outras. O clique direito devolve a torre.</translation>
    </message>
    <message>
        <source>Click a tower to upgrade it, choose its targets or sell it.</source>
        <translation>Clique em uma torre para melhorá-la, escolher seus alvos ou vendê-la.</translation>
    </message>
    <message>
        <source>%1 starts a wave, and %2 pauses. You can build during a pause.</source>
        <translation>%1 inicia uma onda e %2 pausa. Você pode construir durante a pausa.</translation>
    </message>
    <message>
        <source>On open ground, towers are walls: make the way long. One way must always stay open.</source>
        <translation>Em campo aberto, as torres são muros: alongue o caminho. Uma passagem deve ficar sempre livre.</translation>
    </message>
    <message>
        <source>In a siege you also send troops. Bring down the rival&apos;s castle before yours falls.</source>
        <translation>Em um cerco, você também envia tropas. Derrube o castelo rival antes que o seu caia.</translation>
    </message>
    <message>
        <source>Drag the timeline to go back to any moment. The game saves itself at each wave, and Continue resumes it.</source>
        <translation>Arraste a linha do tempo para voltar a qualquer momento. O jogo é salvo a cada onda, e Continuar o retoma.</translation>
    </message>
    <message>
        <source>Pick a tower</source>
        <translation>Escolher uma torre</translation>
    </message>
    <message>
        <source>Pick an ability</source>
        <translation>Escolher uma habilidade</translation>
    </message>
    <message>
        <source>Pause menu</source>
        <translation>Menu de pausa</translation>
    </message>
    <message>
        <source>Paint a start and an end, join them with path, and put buildable tiles beside it. The list of problems says what is missing.</source>
        <translation>Pinte um início e uma chegada, ligue-os com uma estrada e ponha bases ao lado. A lista de problemas diz o que falta.</translation>
    </message>
    <message>
        <source>A right click picks a tile, Shift draws a line, and Esc cancels. The wheel zooms. The middle button, or Space and a drag, pans.</source>
        <translation>O clique direito copia um terreno, Shift traça uma linha e Esc cancela. A roda dá zoom. O botão do meio, ou Espaço e arrastar, move a vista.</translation>
    </message>
    <message>
        <source>Over the town, a drag moves it and the wheel resizes it. With the right button held, the wheel resizes its zone.</source>
        <translation>Sobre a vila, arrastar a move e a roda muda seu tamanho; com o botão direito pressionado, o da zona.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Retângulo</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Preencher</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borracha</translation>
    </message>
    <message>
        <source>Lay a road</source>
        <translation>Traçar estrada</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Rota</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Vila</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Selecionar</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Varinha</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Inverter</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Play the level, and come back</source>
        <translation>Jogar a fase e voltar</translation>
    </message>
    <message>
        <source>Have bots play it</source>
        <translation>Pôr bots para jogar</translation>
    </message>
    <message>
        <source>Version %1, on Qt %2</source>
        <translation>Versão %1, com Qt %2</translation>
    </message>
    <message>
        <source>The settings change all of these but Esc.</source>
        <translation>Todas, menos Esc, podem ser trocadas nas opções.</translation>
    </message>
</context>
<context>
    <name>ravelin::HintCard</name>
    <message>
        <source>No more hints</source>
        <translation>Chega de dicas</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Entendi</translation>
    </message>
</context>
<context>
    <name>ravelin::ImportSheet</name>
    <message>
        <source>Opened with warnings</source>
        <translation>Aberto com avisos</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>This level cannot be played</source>
        <translation>Esta fase não pode ser jogada</translation>
    </message>
    <message>
        <source>What do these stand for?</source>
        <translation>O que cada um representa?</translation>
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
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>%1   ×%2</source>
        <translation>%1   ×%2</translation>
    </message>
    <message>
        <source>All not chosen</source>
        <translation>Todos os demais</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Inimigos</translation>
    </message>
    <message>
        <source>Choose a meaning for each. Your choices are remembered.</source>
        <translation>Escolha um significado para cada um. As escolhas ficam salvas.</translation>
    </message>
    <message>
        <source>This can be played.</source>
        <translation>Já dá para jogar.</translation>
    </message>
</context>
<context>
    <name>ravelin::KeyMap</name>
    <message>
        <source>Start or call a wave</source>
        <translation>Iniciar ou chamar onda</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Mais rápido</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Mais lento</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>Melhorar</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Vender</translation>
    </message>
    <message>
        <source>Cursor left</source>
        <translation>Cursor à esquerda</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>Cursor à direita</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>Cursor para cima</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>Cursor para baixo</translation>
    </message>
    <message>
        <source>Act at the cursor</source>
        <translation>Agir no cursor</translation>
    </message>
    <message>
        <source>Next pad or tower</source>
        <translation>Próxima base ou torre</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Aproximar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Afastar</translation>
    </message>
    <message>
        <source>Fit the map</source>
        <translation>Enquadrar o mapa</translation>
    </message>
    <message>
        <source>Distance map</source>
        <translation>Mapa de distâncias</translation>
    </message>
    <message>
        <source>Take back an order</source>
        <translation>Desfazer uma ordem</translation>
    </message>
    <message>
        <source>Wind back</source>
        <translation>Rebobinar</translation>
    </message>
    <message>
        <source>Wind forward</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Quick save</source>
        <translation>Salvamento rápido</translation>
    </message>
    <message>
        <source>Quick load</source>
        <translation>Carregamento rápido</translation>
    </message>
    <message>
        <source>Go to the troops</source>
        <translation>Ir para as tropas</translation>
    </message>
    <message>
        <source>Rally point</source>
        <translation>Ponto de reunião</translation>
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
        <translation>Habilidade %1</translation>
    </message>
</context>
<context>
    <name>ravelin::KeyTable</name>
    <message>
        <source>Restore the default keys</source>
        <translation>Restaurar teclas padrão</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 is the key of both “%2” and “%3”. Only the first will work.</source>
        <translation>%1 é a tecla de “%2” e de “%3”. Só a primeira ação vai funcionar.</translation>
    </message>
    <message>
        <source>Press the new key for “%1”, or Esc to keep the old one.</source>
        <translation>Pressione a nova tecla para “%1”, ou Esc para manter a atual.</translation>
    </message>
    <message>
        <source>Click a key to change it.</source>
        <translation>Clique em uma tecla para mudá-la.</translation>
    </message>
</context>
<context>
    <name>ravelin::Lessons</name>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Build a tower</source>
        <translation>Construa uma torre</translation>
    </message>
    <message>
        <source>Build two more</source>
        <translation>Construa mais duas</translation>
    </message>
    <message>
        <source>Pads inside a bend reach the most road. Every kill earns money for more towers.</source>
        <translation>Bases dentro de uma curva cobrem mais estrada. Cada abate rende dinheiro para mais torres.</translation>
    </message>
    <message>
        <source>Start the first wave</source>
        <translation>Inicie a primeira onda</translation>
    </message>
    <message>
        <source>Press %1, or the yellow button. Each enemy that reaches the castle takes lives.</source>
        <translation>Pressione %1 ou o botão amarelo. Cada inimigo que chega ao castelo tira vidas.</translation>
    </message>
    <message>
        <source>Take their castle</source>
        <translation>Tome o castelo rival</translation>
    </message>
    <message>
        <source>Build towers on your half, and send troops from the panel. The first castle to fall loses.</source>
        <translation>Construa torres na sua metade e envie tropas pelo painel. Perde o castelo que cair primeiro.</translation>
    </message>
    <message>
        <source>Attack in force</source>
        <translation>Ataque em massa</translation>
    </message>
    <message>
        <source>Troops sent one by one die one by one. Gather them at a rally point (%1), then charge (%2).</source>
        <translation>Tropas enviadas uma a uma morrem uma a uma. Junte-as num ponto de reunião (%1) e ataque (%2).</translation>
    </message>
    <message>
        <source>Guard the town</source>
        <translation>Proteja a vila</translation>
    </message>
    <message>
        <source>Bend their way</source>
        <translation>Desvie a rota deles</translation>
    </message>
    <message>
        <source>On open field you can build anywhere, and walkers must go round. The longer the arrows wind past your towers, the better.</source>
        <translation>Em campo aberto você constrói onde quiser, e os andarilhos têm de contornar. Quanto mais as setas serpentearem entre suas torres, melhor.</translation>
    </message>
    <message>
        <source>New enemy in wave %1</source>
        <translation>Novo inimigo na onda %1</translation>
    </message>
    <message>
        <source>Take it from the panel, and drag to lay a wall.</source>
        <translation>Pegue-a no painel e arraste para erguer um muro.</translation>
    </message>
    <message>
        <source>New tower</source>
        <translation>Nova torre</translation>
    </message>
    <message>
        <source>Set the pace</source>
        <translation>Dite o ritmo</translation>
    </message>
    <message>
        <source>%1 is faster, %2 is slower, and %3 pauses. You can build while paused.</source>
        <translation>%1 acelera, %2 desacelera e %3 pausa. Você pode construir na pausa.</translation>
    </message>
    <message>
        <source>Upgrade a tower</source>
        <translation>Melhore uma torre</translation>
    </message>
    <message>
        <source>Click a tower to upgrade it, to sell it, or to choose what it fires on.</source>
        <translation>Clique em uma torre para melhorá-la, vendê-la ou escolher em quem ela atira.</translation>
    </message>
    <message>
        <source>Call waves early</source>
        <translation>Antecipe as ondas</translation>
    </message>
    <message>
        <source>When your towers have nothing to do, %1 brings the next wave at once, and pays a bonus.</source>
        <translation>Quando suas torres estão à toa, %1 traz a próxima onda na hora e rende um bônus.</translation>
    </message>
    <message>
        <source>One got through</source>
        <translation>Um escapou</translation>
    </message>
    <message>
        <source>Drag the timeline under the map back to any moment, and try again from there. %1 takes back your last order.</source>
        <translation>Arraste a linha do tempo, sob o mapa, até qualquer momento e tente de novo dali. %1 desfaz sua última ordem.</translation>
    </message>
    <message>
        <source>Specialise</source>
        <translation>Especialize</translation>
    </message>
    <message>
        <source>At its last level, a tower can become one of two far stronger kinds. Click it to compare them.</source>
        <translation>No último nível, uma torre pode virar um de dois tipos bem mais fortes. Clique nela para compará-los.</translation>
    </message>
    <message>
        <source>Help in a crisis</source>
        <translation>Ajuda no aperto</translation>
    </message>
    <message>
        <source>Abilities are bought when needed. Take one from the panel, and click the road.</source>
        <translation>Habilidades são compradas na hora do uso. Pegue uma no painel e clique na estrada.</translation>
    </message>
    <message>
        <source>Machines will march from the gate to your castle. Click the ringed pad and choose a tower. The arrow keys and %1 work too.</source>
        <translation>As máquinas vão marchar do portão até seu castelo. Clique na base marcada e escolha uma torre. As setas e %1 também servem.</translation>
    </message>
    <message>
        <source>Enemies surface from the marked cells, in new places each wave, and make for the nearest house. Wall it in with barricades, and guard the gap that you leave.</source>
        <translation>Os inimigos brotam das células marcadas, que mudam a cada onda, e vão para a casa mais próxima. Cerque tudo com barricadas e vigie a brecha que deixar.</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelCard</name>
    <message>
        <source>Open in the designer</source>
        <translation>Abrir no editor</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Ilegível</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelDocument</name>
    <message>
        <source>Reload</source>
        <translation>Recarregar</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelModel</name>
    <message>
        <source>Set %1,%2</source>
        <translation>Alterar %1,%2</translation>
    </message>
    <message>
        <source>Not changed: %1.</source>
        <translation>Nada foi alterado: %1.</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelSheets</name>
    <message>
        <source>Empty</source>
        <translation>Vazio</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Estrada</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labirinto</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Vila</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Cerco</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Nova fase</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Criar</translation>
    </message>
    <message>
        <source>Resize the map</source>
        <translation>Redimensionar o mapa</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Âncora</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionar</translation>
    </message>
    <message>
        <source>Fill a range of waves</source>
        <translation>Preencher uma série de ondas</translation>
    </message>
    <message>
        <source>From wave</source>
        <translation>Da onda</translation>
    </message>
    <message>
        <source>To wave</source>
        <translation>Até a onda</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Inimigo</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Count at first</source>
        <translation>Quantidade inicial</translation>
    </message>
    <message>
        <source>More each wave</source>
        <translation>A mais por onda</translation>
    </message>
    <message>
        <source>Growth each wave</source>
        <translation>Aumento por onda</translation>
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
        <translation>Aceleração por onda</translation>
    </message>
    <message>
        <source>Events there now</source>
        <translation>Eventos atuais</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Preencher</translation>
    </message>
    <message>
        <source>Fill waves %1 to %2</source>
        <translation>Preencher ondas %1 a %2</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelShelf</name>
    <message>
        <source>Your levels</source>
        <translation>Suas fases</translation>
    </message>
    <message>
        <source>Bonus levels</source>
        <translation>Fases bônus</translation>
    </message>
    <message>
        <source>Levels that you make in the map designer appear here.</source>
        <translation>As fases que você criar no editor de mapas aparecem aqui.</translation>
    </message>
    <message>
        <source>More levels</source>
        <translation>Mais fases</translation>
    </message>
    <message>
        <source>Design a level</source>
        <translation>Criar uma fase</translation>
    </message>
    <message>
        <source>Play a file…</source>
        <translation>Jogar arquivo…</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificuldade</translation>
    </message>
</context>
<context>
    <name>ravelin::LineChart</name>
    <message>
        <source>up to %1</source>
        <translation>até %1</translation>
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
        <translation>Carregar jogo</translation>
    </message>
    <message>
        <source>Every game that you play is recorded here.</source>
        <translation>Todas as suas partidas ficam gravadas aqui.</translation>
    </message>
    <message>
        <source>There are no saved games yet.</source>
        <translation>Ainda não há jogos salvos.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Assistir</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Carregar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Excluir este jogo?</translation>
    </message>
    <message>
        <source>It cannot be brought back.</source>
        <translation>Não será possível recuperá-lo.</translation>
    </message>
    <message>
        <source>It could not be deleted</source>
        <translation>Não foi possível excluir</translation>
    </message>
</context>
<context>
    <name>ravelin::Lobby</name>
    <message>
        <source>Your progress cannot be read</source>
        <translation>Não é possível ler seu progresso</translation>
    </message>
    <message>
        <source>The last save that is whole</source>
        <translation>O último jogo salvo intacto</translation>
    </message>
    <message>
        <source>Play a file</source>
        <translation>Jogar um arquivo</translation>
    </message>
    <message>
        <source>Levels, maps and saves (%1)</source>
        <translation>Fases, mapas e jogos salvos (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificuldade</translation>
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
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Begin at %1</source>
        <translation>Comece em %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) · %1</source>
        <translation>
            <numerusform>%Ln estrela · %1</numerusform>
            <numerusform>%Ln estrelas · %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campanha</translation>
    </message>
    <message>
        <source>More levels</source>
        <translation>Mais fases</translation>
    </message>
    <message>
        <source>Random level</source>
        <translation>Fase aleatória</translation>
    </message>
    <message>
        <source>Map designer</source>
        <translation>Editor de mapas</translation>
    </message>
    <message>
        <source>Load a game</source>
        <translation>Carregar jogo</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Hold the frontier.</source>
        <translation>Defenda a fronteira.</translation>
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation>Enciclopédia</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
    </message>
</context>
<context>
    <name>ravelin::MainWindow</name>
    <message>
        <source>This game cannot be loaded</source>
        <translation>Não é possível carregar este jogo</translation>
    </message>
    <message>
        <source>This level cannot be played</source>
        <translation>Esta fase não pode ser jogada</translation>
    </message>
    <message>
        <source>Unsaved edits could not be recovered</source>
        <translation>Não foi possível recuperar as alterações não salvas</translation>
    </message>
    <message>
        <source>Recover unsaved edits?</source>
        <translation>Recuperar alterações não salvas?</translation>
    </message>
    <message>
        <source>The designer closed with unsaved changes to %1.</source>
        <translation>O editor fechou com alterações não salvas em %1.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Depois</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>An older save was loaded</source>
        <translation>Um jogo salvo mais antigo foi carregado</translation>
    </message>
    <message>
        <source>No save can be loaded</source>
        <translation>Nenhum jogo salvo pode ser carregado</translation>
    </message>
    <message>
        <source>The backup was loaded</source>
        <translation>A cópia de segurança foi carregada</translation>
    </message>
    <message>
        <source>The autosave was damaged. It is kept as %1.</source>
        <translation>O salvamento automático estava danificado. Ele foi mantido como %1.</translation>
    </message>
</context>
<context>
    <name>ravelin::MenuScreen</name>
    <message>
        <source>Back to the main menu (Esc)</source>
        <translation>Voltar ao menu principal (Esc)</translation>
    </message>
</context>
<context>
    <name>ravelin::Message</name>
    <message>
        <source>expected true or false</source>
        <translation>esperava-se true ou false</translation>
    </message>
    <message>
        <source>expected bytes</source>
        <translation>esperavam-se bytes</translation>
    </message>
    <message>
        <source>expected a number</source>
        <translation>esperava-se um número</translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3</source>
        <translation>%1 não está entre %2 e %3</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>esperava-se um número inteiro</translation>
    </message>
    <message>
        <source>expected text in quotes</source>
        <translation>esperava-se texto entre aspas</translation>
    </message>
    <message>
        <source>expected a list in [ ]</source>
        <translation>esperava-se uma lista entre [ ]</translation>
    </message>
    <message>
        <source>expected fields in { }</source>
        <translation>esperavam-se campos entre { }</translation>
    </message>
    <message>
        <source>unknown field %1; the fields here are %2</source>
        <translation>campo desconhecido %1; os campos aqui são %2</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1 não é nenhum destes: %2</translation>
    </message>
    <message>
        <source>the field %1 is missing</source>
        <translation>falta o campo %1</translation>
    </message>
    <message>
        <source>past the limit of %1 lines</source>
        <translation>excede o limite de %1 linhas</translation>
    </message>
    <message>
        <source>a line is past the limit of %1 characters</source>
        <translation>uma linha excede o limite de %1 caracteres</translation>
    </message>
    <message>
        <source>too many faults; reading stops here</source>
        <translation>erros demais; a leitura para aqui</translation>
    </message>
    <message>
        <source>the rows above and below this comment are read as one map</source>
        <translation>as linhas acima e abaixo deste comentário são lidas como um só mapa</translation>
    </message>
    <message>
        <source>this empty line is read as a row of blanks</source>
        <translation>esta linha vazia é lida como uma linha de espaços</translation>
    </message>
    <message>
        <source>not a text file in UTF-8, or in UTF-16 with a byte-order mark</source>
        <translation>não é um arquivo de texto em UTF-8, nem em UTF-16 com marca de ordem de bytes</translation>
    </message>
    <message>
        <source>Tiled&apos;s JSON cannot hold pictures, so the tiles&apos; are in %1 beside it. The level is whole without them.</source>
        <translation>O JSON do Tiled não guarda imagens, então as dos terrenos ficam ao lado, em %1. A fase está completa sem elas.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nome</translation>
    </message>
    <message>
        <source>description</source>
        <translation>descrição</translation>
    </message>
    <message>
        <source>mode</source>
        <translation>modo</translation>
    </message>
    <message>
        <source>scenery</source>
        <translation>cenário</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>regras</translation>
    </message>
    <message>
        <source>money</source>
        <translation>dinheiro</translation>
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
        <translation>vila</translation>
    </message>
    <message>
        <source>routes</source>
        <translation>rotas</translation>
    </message>
    <message>
        <source>waves</source>
        <translation>ondas</translation>
    </message>
    <message>
        <source>An array holds only the tiles. Left out: %1.</source>
        <translation>Uma matriz só guarda os terrenos. Ficou de fora: %1.</translation>
    </message>
    <message>
        <source>the name must end in .ravelin, .tmx, .tmj, .csv, .tsv, .json, .txt or a source file&apos;s extension</source>
        <translation>o nome deve terminar em .ravelin, .tmx, .tmj, .csv, .tsv, .json, .txt ou uma extensão de código-fonte</translation>
    </message>
    <message>
        <source>past the limit of %1 different symbols</source>
        <translation>excede o limite de %1 símbolos diferentes</translation>
    </message>
    <message>
        <source>this is a rule set, not a map: give it with --rules</source>
        <translation>isto é um conjunto de regras, não um mapa: informe-o com --rules</translation>
    </message>
    <message>
        <source>these are waves, not a map: give them with --waves</source>
        <translation>isto são ondas, não um mapa: informe-as com --waves</translation>
    </message>
    <message>
        <source>no such file, and no shipped level has that id</source>
        <translation>o arquivo não existe, e nenhuma fase incluída tem esse id</translation>
    </message>
    <message>
        <source>unknown gids %1: say what they are with --legend &apos;GID=TILE,...&apos;</source>
        <translation>gids desconhecidos %1: diga o que são com --legend &apos;GID=TILE,...&apos;</translation>
    </message>
    <message>
        <source>unknown symbols %1: say what they are with --legend &apos;SYMBOL=TILE,...&apos;</source>
        <translation>símbolos desconhecidos %1: diga o que são com --legend &apos;SYMBOL=TILE,...&apos;</translation>
    </message>
    <message>
        <source>unknown enemy %1</source>
        <translation>inimigo desconhecido %1</translation>
    </message>
    <message>
        <source>: map it with --enemies &apos;THEIRS=OURS,...&apos; to one of %1</source>
        <translation>: associe-o com --enemies &apos;THEIRS=OURS,...&apos; a um destes: %1</translation>
    </message>
    <message>
        <source>--%1: %2 is not one of %3</source>
        <translation>--%1: %2 não é nenhum destes: %3</translation>
    </message>
    <message>
        <source>Use the waves of a waves.txt file.</source>
        <translation>Usa as ondas de um arquivo waves.txt.</translation>
    </message>
    <message>
        <source>Use a shipped rule set or a *.rules.json file.</source>
        <translation>Usa um conjunto de regras incluído ou um arquivo *.rules.json.</translation>
    </message>
    <message>
        <source>Play the map in this mode.</source>
        <translation>Joga o mapa neste modo.</translation>
    </message>
    <message>
        <source>Normal unless given.</source>
        <translation>Normal, se não for informada.</translation>
    </message>
    <message>
        <source>The starting money.</source>
        <translation>O dinheiro inicial.</translation>
    </message>
    <message>
        <source>The starting lives.</source>
        <translation>As vidas iniciais.</translation>
    </message>
    <message>
        <source>What the map&apos;s symbols or gids stand for; also space and other.</source>
        <translation>O que os símbolos ou gids do mapa representam; também space e other.</translation>
    </message>
    <message>
        <source>What the waves&apos; enemies stand for.</source>
        <translation>O que os inimigos das ondas representam.</translation>
    </message>
    <message>
        <source>nested past the limit of %1</source>
        <translation>o aninhamento excede o limite de %1</translation>
    </message>
    <message>
        <source>this list does not say where its rows end: put each row on a line of its own</source>
        <translation>esta lista não indica onde terminam as linhas do mapa: ponha cada uma em uma linha própria</translation>
    </message>
    <message>
        <source>this row has a comma too many or too few</source>
        <translation>esta linha tem uma vírgula a mais ou a menos</translation>
    </message>
    <message>
        <source>a bracket on this line has no partner</source>
        <translation>há um colchete ou uma chave sem par nesta linha</translation>
    </message>
    <message>
        <source>a second array begins here, after the one on line %1: keep one in the file</source>
        <translation>uma segunda matriz começa aqui, após a da linha %1: deixe só uma no arquivo</translation>
    </message>
    <message>
        <source>%1: expected THEIRS=OURS at %2</source>
        <translation>%1: esperava-se THEIRS=OURS em %2</translation>
    </message>
    <message>
        <source>--legend: %1 is not one of %2</source>
        <translation>--legend: %1 não é nenhum destes: %2</translation>
    </message>
    <message>
        <source>a folder of levels holds 1.tmx, 2.tmx and so on, and this one has none</source>
        <translation>uma pasta de fases contém 1.tmx, 2.tmx etc., e esta não tem nenhum</translation>
    </message>
    <message>
        <source>a save or a replay holds its own level, rules and difficulty: leave out the options that change them</source>
        <translation>um jogo salvo ou replay já traz sua fase, regras e dificuldade: omita as opções que as alteram</translation>
    </message>
    <message>
        <source>this row has %1 cells, but the others have %2</source>
        <translation>esta linha tem %1 células, mas as outras têm %2</translation>
    </message>
    <message>
        <source>the layer&apos;s data is damaged, or is not the %1 tiles that its size calls for</source>
        <translation>os dados da camada estão danificados ou não são as %1 células que seu tamanho exige</translation>
    </message>
    <message>
        <source>a gid must be a whole number from 0 to %1</source>
        <translation>um gid deve ser um número inteiro de 0 a %1</translation>
    </message>
    <message>
        <source>the compression %1 is not zlib, gzip or zstd</source>
        <translation>a compressão %1 não é zlib, gzip nem zstd</translation>
    </message>
    <message>
        <source>the encoding %1 is not csv or base64</source>
        <translation>a codificação %1 não é csv nem base64</translation>
    </message>
    <message>
        <source>the map has no tile size</source>
        <translation>o mapa não informa o tamanho da célula</translation>
    </message>
    <message>
        <source>this layer lies too far from the map</source>
        <translation>esta camada está longe demais do mapa</translation>
    </message>
    <message>
        <source>past the limit of %1 cells in all layers</source>
        <translation>excede o limite de %1 células somando todas as camadas</translation>
    </message>
    <message>
        <source>this layer&apos;s offset is rounded to whole tiles</source>
        <translation>o deslocamento desta camada é arredondado para células inteiras</translation>
    </message>
    <message>
        <source>tiles of this layer lie off the map, and are left out</source>
        <translation>algumas células desta camada ficam fora do mapa e são ignoradas</translation>
    </message>
    <message>
        <source>the tileset cannot be read: %1</source>
        <translation>não é possível ler o tileset: %1</translation>
    </message>
    <message>
        <source>this object is left out: only polylines and the town are read</source>
        <translation>este objeto é ignorado: só as polilinhas e a vila são lidas</translation>
    </message>
    <message>
        <source>this object lies more than %1 tiles from the map&apos;s corner</source>
        <translation>este objeto está a mais de %1 células do canto do mapa</translation>
    </message>
    <message>
        <source>a level has at most one town, a rectangle that lies on the map</source>
        <translation>uma fase tem no máximo uma vila, um retângulo dentro do mapa</translation>
    </message>
    <message>
        <source>this is a Tiled %1, not a map</source>
        <translation>isto é um arquivo %1 do Tiled, não um mapa</translation>
    </message>
    <message>
        <source>the map is %1; only orthogonal maps can be played</source>
        <translation>o mapa é %1; só mapas ortogonais podem ser jogados</translation>
    </message>
    <message>
        <source>%1 is not a usable number</source>
        <translation>%1 não é um número válido</translation>
    </message>
    <message>
        <source>past the limit of %1 values in one file</source>
        <translation>excede o limite de %1 valores por arquivo</translation>
    </message>
    <message>
        <source>not valid XML: %1</source>
        <translation>XML inválido: %1</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>O jogo acabou.</translation>
    </message>
    <message>
        <source>Not enough money.</source>
        <translation>Dinheiro insuficiente.</translation>
    </message>
    <message>
        <source>That cell is off the map.</source>
        <translation>Essa célula está fora do mapa.</translation>
    </message>
    <message>
        <source>Towers stand on pads and open field only.</source>
        <translation>Torres só ficam em bases e em campo aberto.</translation>
    </message>
    <message>
        <source>That cell is not on your half.</source>
        <translation>Essa célula não está na sua metade.</translation>
    </message>
    <message>
        <source>A tower already stands there.</source>
        <translation>Já há uma torre aí.</translation>
    </message>
    <message>
        <source>Nothing is built on a drawn route.</source>
        <translation>Não se constrói sobre uma rota desenhada.</translation>
    </message>
    <message>
        <source>Creatures will surface there.</source>
        <translation>Criaturas vão brotar aí.</translation>
    </message>
    <message>
        <source>A walker is standing there.</source>
        <translation>Há um andarilho aí.</translation>
    </message>
    <message>
        <source>That would seal the route.</source>
        <translation>Isso fecharia a rota.</translation>
    </message>
    <message>
        <source>That would wall in a walker.</source>
        <translation>Isso prenderia um andarilho.</translation>
    </message>
    <message>
        <source>This level does not allow that tower.</source>
        <translation>Esta fase não permite essa torre.</translation>
    </message>
    <message>
        <source>You have no tower there.</source>
        <translation>Você não tem torre aí.</translation>
    </message>
    <message>
        <source>This tower cannot be upgraded further.</source>
        <translation>Esta torre não tem mais melhorias.</translation>
    </message>
    <message>
        <source>This tower is at its top level: choose a specialisation.</source>
        <translation>Esta torre está no nível máximo: escolha uma especialização.</translation>
    </message>
    <message>
        <source>This tower cannot take that specialisation now.</source>
        <translation>Esta torre não aceita essa especialização agora.</translation>
    </message>
    <message>
        <source>Towers do not sell under these rules.</source>
        <translation>Estas regras não permitem vender torres.</translation>
    </message>
    <message>
        <source>This tower does not aim.</source>
        <translation>Esta torre não mira.</translation>
    </message>
    <message>
        <source>There are no more waves to call.</source>
        <translation>Não há mais ondas para chamar.</translation>
    </message>
    <message>
        <source>The next wave waits until this one is over.</source>
        <translation>A próxima onda só vem quando esta acabar.</translation>
    </message>
    <message>
        <source>Aim it at open ground that enemies can walk on.</source>
        <translation>Mire em terreno livre por onde os inimigos possam andar.</translation>
    </message>
    <message>
        <source>That ability is not ready yet.</source>
        <translation>Essa habilidade ainda não está pronta.</translation>
    </message>
    <message>
        <source>Only a siege has troops.</source>
        <translation>Só há tropas em cercos.</translation>
    </message>
    <message>
        <source>A siege has no endless play.</source>
        <translation>Um cerco não tem modo infinito.</translation>
    </message>
    <message>
        <source>That kind cannot be sent as a troop.</source>
        <translation>Esse tipo não pode ser enviado como tropa.</translation>
    </message>
    <message>
        <source>The barracks cannot hold that many.</source>
        <translation>Não cabem tantas tropas no quartel.</translation>
    </message>
    <message>
        <source>Troops cannot reach that cell.</source>
        <translation>As tropas não alcançam essa célula.</translation>
    </message>
    <message>
        <source>No troops are gathering.</source>
        <translation>Não há tropas reunidas.</translation>
    </message>
    <message>
        <source>the game&apos;s %1 does not fit its level and rules</source>
        <translation>o campo %1 do jogo não condiz com sua fase e suas regras</translation>
    </message>
    <message>
        <source>a generated level is at least %1 × %2 cells</source>
        <translation>uma fase gerada tem pelo menos %1 × %2 células</translation>
    </message>
    <message>
        <source>A road level from seed %1. Hold the bends, and let nothing through.</source>
        <translation>Uma estrada da semente %1. Defenda as curvas e não deixe nada passar.</translation>
    </message>
    <message>
        <source>A maze level from seed %1. Wall the field and make them walk.</source>
        <translation>Um labirinto da semente %1. Erga muros e faça-os andar.</translation>
    </message>
    <message>
        <source>A town level from seed %1. They tunnel up on every side.</source>
        <translation>Uma vila da semente %1. Eles brotam de todos os lados.</translation>
    </message>
    <message>
        <source>A siege level from seed %1. Bring the other castle down.</source>
        <translation>Um cerco da semente %1. Derrube o outro castelo.</translation>
    </message>
    <message>
        <source>only a siege has an opponent, and every siege has one</source>
        <translation>só cercos têm rival, e todo cerco tem um</translation>
    </message>
    <message>
        <source>this order is written %1</source>
        <translation>esta ordem se escreve %1</translation>
    </message>
    <message>
        <source>the tick</source>
        <translation>o tick</translation>
    </message>
    <message>
        <source>the game&apos;s history does not fit the game</source>
        <translation>o histórico não condiz com o jogo</translation>
    </message>
    <message>
        <source>the town lies outside the map</source>
        <translation>a vila fica fora do mapa</translation>
    </message>
    <message>
        <source>The level has no start.</source>
        <translation>A fase não tem início.</translation>
    </message>
    <message>
        <source>The level has no start, and no cell outside the exclusion zone reaches the town.</source>
        <translation>A fase não tem início, e nenhuma célula fora da zona de exclusão leva à vila.</translation>
    </message>
    <message>
        <source>The level has no end.</source>
        <translation>A fase não tem chegada.</translation>
    </message>
    <message>
        <source>The road is cut: the start at %1,%2 reaches no goal.</source>
        <translation>A estrada está cortada: o início em %1,%2 não leva a nenhum destino.</translation>
    </message>
    <message>
        <source>The route from %1,%2 never crosses the map.</source>
        <translation>A rota que sai de %1,%2 nunca cruza o mapa.</translation>
    </message>
    <message>
        <source>The start at %1,%2 lies in the exclusion zone.</source>
        <translation>O início em %1,%2 está na zona de exclusão.</translation>
    </message>
    <message>
        <source>A siege has two castles, and no town or drawn route.</source>
        <translation>Um cerco tem dois castelos, sem vila nem rotas desenhadas.</translation>
    </message>
    <message>
        <source>The rule set has no troops to send in a siege.</source>
        <translation>As regras não têm tropas para enviar em um cerco.</translation>
    </message>
    <message>
        <source>The castle at %1,%2 does not reach the other side.</source>
        <translation>O castelo em %1,%2 não se liga ao outro lado.</translation>
    </message>
    <message>
        <source>Neither the level nor its rule set has any waves.</source>
        <translation>Nem a fase nem suas regras têm ondas.</translation>
    </message>
    <message>
        <source>Wave %1 has an unknown enemy, %2.</source>
        <translation>A onda %1 tem um inimigo desconhecido: %2.</translation>
    </message>
    <message>
        <source>Wave %1 uses start %2, but the level has only %3.</source>
        <translation>A onda %1 usa o início %2, mas a fase só tem %3.</translation>
    </message>
    <message>
        <source>The allowed tower %1 is not in the rule set.</source>
        <translation>A torre permitida %1 não está nas regras.</translation>
    </message>
    <message>
        <source>There is nowhere to build a tower.</source>
        <translation>Não há onde construir uma torre.</translation>
    </message>
    <message>
        <source>The pad at %1,%2 lies on a drawn route.</source>
        <translation>A base em %1,%2 está sobre uma rota desenhada.</translation>
    </message>
    <message>
        <source>The pad at %1,%2 reaches nothing.</source>
        <translation>A base em %1,%2 não alcança nada.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sem título</translation>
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
        <translation>Mediano</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Veterano</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Estrada</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labirinto</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Vila</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Cerco</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln wave(s)</source>
        <translation>
            <numerusform>%1 · %Ln onda</numerusform>
            <numerusform>%1 · %Ln ondas</numerusform>
        </translation>
    </message>
    <message>
        <source>a route needs at least two points</source>
        <translation>uma rota precisa de pelo menos dois pontos</translation>
    </message>
    <message>
        <source>a route lies within %1 tiles of the map&apos;s corner, and is at most %2 long</source>
        <translation>uma rota deve ficar a até %1 células do canto do mapa e medir no máximo %2</translation>
    </message>
    <message>
        <source>this row has %1 cells, but the first row has %2</source>
        <translation>esta linha tem %1 células, mas a primeira tem %2</translation>
    </message>
    <message>
        <source>%1 in column %2 is not a tile code (0, or 2 to 12)</source>
        <translation>%1, na coluna %2, não é um código de terreno (0, ou de 2 a 12)</translation>
    </message>
    <message>
        <source>the map has no cells</source>
        <translation>o mapa não tem células</translation>
    </message>
    <message>
        <source>the map is past the limit of %1 × %1 cells</source>
        <translation>o mapa excede o limite de %1 × %1 células</translation>
    </message>
    <message>
        <source>a rock covers one cell: no radius</source>
        <translation>uma rocha ocupa uma célula: não leva radius</translation>
    </message>
    <message>
        <source>the tile must be water, lava or rock</source>
        <translation>o terreno deve ser water, lava ou rock</translation>
    </message>
    <message>
        <source>an ability has either &quot;airstrike&quot; or &quot;terrain&quot;</source>
        <translation>uma habilidade tem ou &quot;airstrike&quot; ou &quot;terrain&quot;</translation>
    </message>
    <message>
        <source>the look %1 is not one of %2</source>
        <translation>a aparência %1 não é nenhuma destas: %2</translation>
    </message>
    <message>
        <source>the id %1 must be up to 40 lower-case letters, digits, - or _, and begin with a letter</source>
        <translation>o id %1 deve ter até 40 letras minúsculas, dígitos, - ou _, e começar com uma letra</translation>
    </message>
    <message>
        <source>the enemy %1 lets out %2, which is not an enemy</source>
        <translation>o inimigo %1 solta %2, que não é um inimigo</translation>
    </message>
    <message>
        <source>the enemy %1 splits into itself, or into more than %2 others</source>
        <translation>o inimigo %1 se divide em si mesmo, ou em mais de %2 outros</translation>
    </message>
    <message>
        <source>past the limit of %1 kinds in one list</source>
        <translation>excede o limite de %1 tipos por lista</translation>
    </message>
    <message>
        <source>the id %1 is used twice</source>
        <translation>o id %1 é usado duas vezes</translation>
    </message>
    <message>
        <source>a tower has from 1 to %1 levels</source>
        <translation>uma torre tem de 1 a %1 níveis</translation>
    </message>
    <message>
        <source>a tower has at most %1 specialisations</source>
        <translation>uma torre tem no máximo %1 especializações</translation>
    </message>
    <message>
        <source>&quot;least&quot; is more than &quot;most&quot;</source>
        <translation>&quot;least&quot; é maior que &quot;most&quot;</translation>
    </message>
    <message>
        <source>past the limit of %1 waves</source>
        <translation>excede o limite de %1 ondas</translation>
    </message>
    <message>
        <source>wave %1 goes past the limit of %2 enemies</source>
        <translation>a onda %1 excede o limite de %2 inimigos</translation>
    </message>
    <message>
        <source>the columns must be wave, event, count, enemy and the interval in milliseconds</source>
        <translation>as colunas devem ser onda, evento, quantidade, inimigo e intervalo em milissegundos</translation>
    </message>
    <message>
        <source>this line is no event, and is taken for a title</source>
        <translation>esta linha não é um evento e é lida como título</translation>
    </message>
    <message>
        <source>expected &quot;spawn&quot; or &quot;delay&quot; after the wave, not %1</source>
        <translation>esperava-se &quot;spawn&quot; ou &quot;delay&quot; após a onda, não %1</translation>
    </message>
    <message>
        <source>a delay is written wave,delay,ms</source>
        <translation>uma espera se escreve onda,delay,ms</translation>
    </message>
    <message>
        <source>the delay</source>
        <translation>a espera</translation>
    </message>
    <message>
        <source>a spawn is written wave,spawn,count,enemy,interval-ms[,start]</source>
        <translation>uma leva se escreve onda,spawn,quantidade,inimigo,intervalo-ms[,início]</translation>
    </message>
    <message>
        <source>the count</source>
        <translation>a quantidade</translation>
    </message>
    <message>
        <source>the interval</source>
        <translation>o intervalo</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>o início</translation>
    </message>
    <message>
        <source>the wave</source>
        <translation>a onda</translation>
    </message>
    <message>
        <source>no line here is a spawn or a delay</source>
        <translation>nenhuma linha aqui é um spawn ou um delay</translation>
    </message>
    <message>
        <source>the waves are not numbered 1, 2, 3: wave %1 is played as wave %2</source>
        <translation>as ondas não estão numeradas 1, 2, 3: a onda %1 é jogada como onda %2</translation>
    </message>
    <message>
        <source>the file is damaged or cut short</source>
        <translation>o arquivo está danificado ou incompleto</translation>
    </message>
    <message>
        <source>not a Ravelin save or replay, or damaged at its start</source>
        <translation>não é um jogo salvo nem um replay do Ravelin, ou o começo está danificado</translation>
    </message>
    <message>
        <source>the file is damaged: its checksum does not match</source>
        <translation>o arquivo está danificado: a soma de verificação não confere</translation>
    </message>
    <message>
        <source>the file is past the limit of %1 MiB</source>
        <translation>o arquivo excede o limite de %1 MiB</translation>
    </message>
    <message>
        <source>not a regular file</source>
        <translation>não é um arquivo comum</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>o arquivo não existe</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>não é possível ler: %1</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>não é possível gravar: %1</translation>
    </message>
    <message>
        <source>expected a file of format %1, not %2</source>
        <translation>esperava-se um arquivo no formato %1, não %2</translation>
    </message>
    <message>
        <source>the version must be a whole number from 1</source>
        <translation>a versão deve ser um número inteiro a partir de 1</translation>
    </message>
    <message>
        <source>written by a newer release of Ravelin (format version %1; this release reads up to %2)</source>
        <translation>gravado por uma versão mais nova do Ravelin (formato %1; esta versão lê até o %2)</translation>
    </message>
    <message>
        <source>the field %1 is given twice</source>
        <translation>o campo %1 aparece duas vezes</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>JSON inválido: %1</translation>
    </message>
    <message>
        <source>%1 is not a shipped rule set: they are %2</source>
        <translation>%1 não é um conjunto de regras incluído; os incluídos são %2</translation>
    </message>
    <message>
        <source>the rule sets extend each other in a circle, or more than %1 deep</source>
        <translation>os conjuntos de regras estendem uns aos outros em círculo, ou em mais de %1 níveis</translation>
    </message>
    <message>
        <source>a siege has no waves to balance</source>
        <translation>um cerco não tem ondas para balancear</translation>
    </message>
    <message>
        <source>Wave %1 is a spike: it takes far more lives than those before it.</source>
        <translation>A onda %1 é um pico: tira muito mais vidas que as anteriores.</translation>
    </message>
    <message>
        <source>%1 alone wins.</source>
        <translation>Basta usar %1 para vencer.</translation>
    </message>
    <message>
        <source>No winning game used the pad at %1,%2.</source>
        <translation>Nenhuma vitória usou a base em %1,%2.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1 deve ser um número inteiro de %2 a %3, não %4</translation>
    </message>
    <message>
        <source>The rule set has no tower %1.</source>
        <translation>As regras não têm a torre %1.</translation>
    </message>
    <message>
        <source>the choice</source>
        <translation>a opção</translation>
    </message>
    <message>
        <source>The rule set has no ability %1.</source>
        <translation>As regras não têm a habilidade %1.</translation>
    </message>
    <message>
        <source>The rule set has no enemy %1.</source>
        <translation>As regras não têm o inimigo %1.</translation>
    </message>
    <message>
        <source>chapter %1</source>
        <translation>capítulo %1</translation>
    </message>
    <message>
        <source>The expert wins every level on every difficulty.</source>
        <translation>O especialista vence todas as fases em todas as dificuldades.</translation>
    </message>
    <message>
        <source>Three clearly different builds win each level.</source>
        <translation>Três defesas bem diferentes vencem cada fase.</translation>
    </message>
    <message>
        <source>In the second half no kind of tower wins alone.</source>
        <translation>Na segunda metade, nenhum tipo de torre vence sozinho.</translation>
    </message>
    <message>
        <source>Every tower and specialisation is in some best game.</source>
        <translation>Cada torre e especialização aparece em alguma das melhores partidas.</translation>
    </message>
    <message>
        <source>The novice wins the first levels on easy.</source>
        <translation>O novato vence as primeiras fases no fácil.</translation>
    </message>
    <message>
        <source>The novice loses the last levels on hard.</source>
        <translation>O novato perde as últimas fases no difícil.</translation>
    </message>
    <message>
        <source>Difficulty rises without spikes.</source>
        <translation>A dificuldade sobe sem picos.</translation>
    </message>
    <message>
        <source>A loss is gradual.</source>
        <translation>A derrota é gradual.</translation>
    </message>
    <message>
        <source>Each enemy first comes alone and in small numbers.</source>
        <translation>Cada inimigo chega primeiro sozinho e em pequeno número.</translation>
    </message>
    <message>
        <source>cannot be written: there is no room for a temporary file</source>
        <translation>não é possível gravar: não há espaço para um arquivo temporário</translation>
    </message>
    <message>
        <source>is damaged, and cannot be set aside: %1</source>
        <translation>está danificado e não pode ser posto de lado: %1</translation>
    </message>
    <message>
        <source>the tilesets and templates, counted each time they are used, are past the limit of %1 MiB</source>
        <translation>os tilesets e os modelos, contados a cada uso, passam do limite de %1 MiB</translation>
    </message>
    <message>
        <source>the routes together are past the limit of %1 tiles</source>
        <translation>as rotas juntas passam do limite de %1 células</translation>
    </message>
    <message>
        <source>%1 is on another machine: name it by a relative path</source>
        <translation>%1 está em outra máquina: indique um caminho relativo</translation>
    </message>
    <message>
        <source>It is damaged and has no whole backup, so the campaign starts afresh. It is kept as %1.</source>
        <translation>O arquivo está danificado e não tem cópia intacta, então a campanha recomeça. Ele foi mantido como %1.</translation>
    </message>
    <message>
        <source>Numbers and pace alone do not get there. Try other kinds of enemy, or change the money or the places to build.</source>
        <translation>Quantidade e ritmo não bastam. Tente outros tipos de inimigo, ou mude o dinheiro ou os locais de construção.</translation>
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
        <translation>…e mais %1.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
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
        <translation>Onda %1</translation>
    </message>
</context>
<context>
    <name>ravelin::OfferGrid</name>
    <message>
        <source>Shift-click sends five.</source>
        <translation>Shift+clique envia cinco.</translation>
    </message>
</context>
<context>
    <name>ravelin::PauseMenu</name>
    <message>
        <source>Paused</source>
        <translation>Pausado</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Carregar</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation>Enciclopédia</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campanha</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>Menu principal</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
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
        <translation>Enquadrar o mapa (%1). A roda dá zoom; arraste para mover.</translation>
    </message>
    <message>
        <source>Show the distance map (%1)</source>
        <translation>Mostrar o mapa de distâncias (%1)</translation>
    </message>
    <message>
        <source>Wound back to before your last order. %1 plays on; the timeline leads forward again.</source>
        <translation>De volta a antes da sua última ordem. %1 retoma; a linha do tempo avança de novo.</translation>
    </message>
    <message>
        <source>The last wave</source>
        <translation>A última onda</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Onda %1</translation>
    </message>
    <message>
        <source>Turned back three times, a walker now climbs over towers.</source>
        <translation>Após dar meia-volta três vezes, um andarilho agora escala torres.</translation>
    </message>
    <message>
        <source>The rest of the wall was not built.</source>
        <translation>O resto do muro não foi construído.</translation>
    </message>
</context>
<context>
    <name>ravelin::PlayTool</name>
    <message>
        <source>This tower comes with wave %1.</source>
        <translation>Esta torre chega na onda %1.</translation>
    </message>
</context>
<context>
    <name>ravelin::PlaytestPanel</name>
    <message>
        <source>Starting lives left</source>
        <translation>Vidas iniciais restantes</translation>
    </message>
    <message>
        <source>Watch a win</source>
        <translation>Ver vitória</translation>
    </message>
    <message>
        <source>Balance waves…</source>
        <translation>Balancear ondas…</translation>
    </message>
    <message>
        <source>This level cannot be played yet</source>
        <translation>Esta fase ainda não pode ser jogada</translation>
    </message>
    <message>
        <source>Balance the waves</source>
        <translation>Balancear as ondas</translation>
    </message>
    <message>
        <source>The waves are rescaled until the bots&apos; results fit.
Easy: a novice usually wins.
Normal: an average player usually wins, and a novice does not.
Hard: only an expert usually wins.</source>
        <translation>As ondas são ajustadas até os resultados dos bots baterem.
Fácil: um novato costuma vencer.
Normal: um jogador mediano costuma vencer, e um novato não.
Difícil: só um veterano costuma vencer.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The waves already fit, so there is nothing to change.</source>
        <translation>As ondas já estão balanceadas: não há o que mudar.</translation>
    </message>
    <message>
        <source>Balanced waves</source>
        <translation>Ondas balanceadas</translation>
    </message>
    <message>
        <source>The nearest waves that were found</source>
        <translation>As ondas que chegaram mais perto</translation>
    </message>
    <message>
        <source>Health of each wave: before (dashed) and after</source>
        <translation>Saúde de cada onda: antes (tracejado) e depois</translation>
    </message>
    <message>
        <source>Lives, before</source>
        <translation>Vidas, antes</translation>
    </message>
    <message>
        <source>Lives, after</source>
        <translation>Vidas, depois</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>No win yet</source>
        <translation>Ainda sem vitória</translation>
    </message>
    <message>
        <source>No win found</source>
        <translation>Nenhuma vitória</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Dá para vencer</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Testar</translation>
    </message>
    <message>
        <source>Balancing…</source>
        <translation>Balanceando…</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Jogando…</translation>
    </message>
    <message>
        <source>Can it be won?</source>
        <translation>Dá para vencer?</translation>
    </message>
    <message>
        <source>Bots of three skills play your level.</source>
        <translation>Bots de três níveis jogam sua fase.</translation>
    </message>
    <message>
        <source>Stale: the level has changed since.</source>
        <translation>Desatualizado: a fase mudou.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s) on normal.</source>
        <translation>
            <numerusform>Com base em %Ln partida no normal.</numerusform>
            <numerusform>Com base em %Ln partidas no normal.</numerusform>
        </translation>
    </message>
    <message>
        <source>Esc or an edit stops it.</source>
        <translation>Esc ou uma edição interrompe.</translation>
    </message>
</context>
<context>
    <name>ravelin::Playtester</name>
    <message>
        <source>Balancing has stopped, because the level was edited.</source>
        <translation>O balanceamento parou porque a fase foi editada.</translation>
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
        <translation>Nenhum. F5 inicia a fase.</translation>
    </message>
</context>
<context>
    <name>ravelin::PropertiesSheet</name>
    <message>
        <source>Level properties</source>
        <translation>Propriedades da fase</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descrição</translation>
    </message>
    <message>
        <source>Biome</source>
        <translation>Bioma</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Campina</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Deserto</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Neve</translation>
    </message>
    <message>
        <source>Volcanic</source>
        <translation>Vulcânico</translation>
    </message>
    <message>
        <source>Scenery seed</source>
        <translation>Semente do cenário</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Defesa</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Cerco</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Dinheiro</translation>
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
        <translation>Conforme as regras</translation>
    </message>
    <message>
        <source>The level&apos;s own</source>
        <translation>O da própria fase</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De um arquivo…</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Conjunto de regras</translation>
    </message>
    <message>
        <source>Use a rule set</source>
        <translation>Usar um conjunto de regras</translation>
    </message>
    <message>
        <source>Rule sets (*.json)</source>
        <translation>Conjuntos de regras (*.json)</translation>
    </message>
    <message>
        <source>This rule set cannot be used</source>
        <translation>Não é possível usar este conjunto de regras</translation>
    </message>
</context>
<context>
    <name>ravelin::ResultScreen</name>
    <message>
        <source>Victory</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>The campaign is won, and the frontier is safe.</source>
        <translation>A campanha foi vencida, e a fronteira está a salvo.</translation>
    </message>
    <message>
        <source>Without a rewind</source>
        <translation>Sem rebobinar</translation>
    </message>
    <message>
        <source>Your best so far</source>
        <translation>Seu recorde</translation>
    </message>
    <message numerus="yes">
        <source>Keep %Ln life(s) for another star</source>
        <translation>
            <numerusform>Mantenha %Ln vida para mais uma estrela</numerusform>
            <numerusform>Mantenha %Ln vidas para mais uma estrela</numerusform>
        </translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Próxima fase</translation>
    </message>
    <message>
        <source>Play on, endlessly</source>
        <translation>Continuar sem fim</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Rebobinar</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campanha</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>Menu principal</translation>
    </message>
    <message>
        <source>The rival&apos;s castle has fallen.</source>
        <translation>O castelo rival caiu.</translation>
    </message>
    <message>
        <source>Your castle has fallen.</source>
        <translation>Seu castelo caiu.</translation>
    </message>
    <message>
        <source>You held out to the end of wave %1.</source>
        <translation>Você resistiu até o fim da onda %1.</translation>
    </message>
    <message>
        <source>The defence fell in wave %1.</source>
        <translation>A defesa caiu na onda %1.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Your castle</source>
        <translation>Seu castelo</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>The rival&apos;s</source>
        <translation>O do rival</translation>
    </message>
    <message>
        <source>Got through</source>
        <translation>Escaparam</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Abates</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
</context>
<context>
    <name>ravelin::RoadTool</name>
    <message>
        <source>No road can reach that cell.</source>
        <translation>Nenhuma estrada alcança essa célula.</translation>
    </message>
    <message>
        <source>Lay a road</source>
        <translation>Traçar uma estrada</translation>
    </message>
</context>
<context>
    <name>ravelin::RouteTool</name>
    <message>
        <source>Edit a route</source>
        <translation>Editar uma rota</translation>
    </message>
    <message>
        <source>Draw a route</source>
        <translation>Desenhar uma rota</translation>
    </message>
    <message>
        <source>Remove a route</source>
        <translation>Remover uma rota</translation>
    </message>
</context>
<context>
    <name>ravelin::SaveList</name>
    <message>
        <source>★ Won without a rewind</source>
        <translation>★ Vitória sem rebobinar</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Lost in wave %1</source>
        <translation>Derrota na onda %1</translation>
    </message>
    <message>
        <source>Wave %1 of %2</source>
        <translation>Onda %1 de %2</translation>
    </message>
    <message>
        <source>%1 · Lives %2 · Money %3</source>
        <translation>%1 · Vidas %2 · Dinheiro %3</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Jogos salvos</translation>
    </message>
    <message>
        <source>It is damaged, but has a backup to load.</source>
        <translation>Está danificado, mas a cópia pode ser carregada.</translation>
    </message>
</context>
<context>
    <name>ravelin::SaveSheet</name>
    <message>
        <source>Save the game</source>
        <translation>Salvar o jogo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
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
        <translation>Mover células</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
</context>
<context>
    <name>ravelin::Settings</name>
    <message>
        <source>Your settings were damaged</source>
        <translation>Suas opções estavam danificadas</translation>
    </message>
    <message>
        <source>Those that could be read are in use. The damaged file is kept as %1.</source>
        <translation>As que puderam ser lidas estão em uso. O arquivo danificado foi mantido como %1.</translation>
    </message>
    <message>
        <source>Your settings cannot be read</source>
        <translation>Não é possível ler suas opções</translation>
    </message>
    <message>
        <source>Your settings were not saved</source>
        <translation>Suas opções não foram salvas</translation>
    </message>
</context>
<context>
    <name>ravelin::SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Geral</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>Do sistema</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation>Efeitos sonoros</translation>
    </message>
    <message>
        <source>Interface scale</source>
        <translation>Escala da interface</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>Hints in play</source>
        <translation>Dicas no jogo</translation>
    </message>
    <message>
        <source>Turning them off and on again shows them all anew.</source>
        <translation>Desativar e reativar mostra todas de novo.</translation>
    </message>
    <message>
        <source>All effects</source>
        <translation>Todos os efeitos</translation>
    </message>
    <message>
        <source>Post effects</source>
        <translation>Pós-processamento</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>Brilho difuso</translation>
    </message>
    <message>
        <source>Tone mapping</source>
        <translation>Mapeamento de tons</translation>
    </message>
    <message>
        <source>Chromatic aberration</source>
        <translation>Aberração cromática</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualidade</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Baixa</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Média</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alta</translation>
    </message>
    <message>
        <source>Comfort</source>
        <translation>Conforto</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Reduzir movimento</translation>
    </message>
    <message>
        <source>Colour-blind palette</source>
        <translation>Paleta para daltônicos</translation>
    </message>
    <message>
        <source>The machines came to party</source>
        <translation>As máquinas vieram festejar</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Segredo</translation>
    </message>
    <message>
        <source>Something is hiding here</source>
        <translation>Há algo escondido aqui</translation>
    </message>
</context>
<context>
    <name>ravelin::ShopDialog</name>
    <message>
        <source>Build a tower</source>
        <translation>Construir uma torre</translation>
    </message>
    <message>
        <source>Point at one to see its range.</source>
        <translation>Aponte para uma e veja o alcance.</translation>
    </message>
</context>
<context>
    <name>ravelin::SkillResults</name>
    <message>
        <source>wins %1%</source>
        <translation>vence %1%</translation>
    </message>
    <message>
        <source>%1 · falls in %2</source>
        <translation>%1 · cai na %2</translation>
    </message>
</context>
<context>
    <name>ravelin::StarRow</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrela</numerusform>
            <numerusform>%n estrelas</numerusform>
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
        <translation>Seu castelo</translation>
    </message>
    <message>
        <source>The rival&apos;s castle</source>
        <translation>Castelo rival</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Onda</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Dinheiro</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Save, load or leave (Esc)</source>
        <translation>Salvar, carregar ou sair (Esc)</translation>
    </message>
    <message>
        <source>Pause (%1)</source>
        <translation>Pausar (%1)</translation>
    </message>
    <message>
        <source>Speed: %1 is faster, %2 is slower</source>
        <translation>Velocidade: %1 acelera, %2 desacelera</translation>
    </message>
    <message>
        <source>Winner!</source>
        <translation>Vitória!</translation>
    </message>
    <message>
        <source>Defeated</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>Posicionando</translation>
    </message>
    <message>
        <source>Awaiting start</source>
        <translation>Aguardando</translation>
    </message>
    <message>
        <source>Wave in progress</source>
        <translation>Onda em curso</translation>
    </message>
    <message>
        <source>Troops at %1</source>
        <translation>Tropas a %1</translation>
    </message>
    <message>
        <source>Siege in progress</source>
        <translation>Cerco em curso</translation>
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
        <translation>Pausado</translation>
    </message>
</context>
<context>
    <name>ravelin::StrokeTool</name>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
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
        <translation>%1 não é um código de terreno. Os códigos são 0 e de 2 a 12.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Chão</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Estrada</translation>
    </message>
    <message>
        <source>Buildable</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Chegada</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>Lama</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Água</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Rocha</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Floresta</translation>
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
        <translation>Custo de travessia: %1</translation>
    </message>
    <message>
        <source>Nothing walks here</source>
        <translation>Ninguém anda aqui</translation>
    </message>
    <message>
        <source>Towers can stand here</source>
        <translation>Aceita torres</translation>
    </message>
</context>
<context>
    <name>ravelin::TimelineBar</name>
    <message>
        <source>Take over from here</source>
        <translation>Assumir daqui</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Linha do tempo</translation>
    </message>
    <message>
        <source>This release plays differently from the record, first seen at %1. It is put back on course at each wave.</source>
        <translation>Nesta versão, o jogo difere da gravação a partir de %1. Ele é corrigido a cada onda.</translation>
    </message>
    <message>
        <source>Drag to any moment</source>
        <translation>Arraste até qualquer momento</translation>
    </message>
    <message>
        <source>%1 plays on from here, and forgets what came later</source>
        <translation>%1 retoma daqui e descarta o que veio depois</translation>
    </message>
    <message>
        <source>Drag back to any moment and play on from there · %1 takes back an order</source>
        <translation>Arraste até qualquer momento e continue dali · %1 desfaz uma ordem</translation>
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
        <translation>Arraste para pintar. Shift traça uma linha. O clique direito copia o terreno.</translation>
    </message>
    <message>
        <source>Drag out a line.</source>
        <translation>Arraste para traçar uma linha.</translation>
    </message>
    <message>
        <source>Drag out a rectangle. With Shift, only its outline.</source>
        <translation>Arraste para traçar um retângulo. Com Shift, só o contorno.</translation>
    </message>
    <message>
        <source>Click to fill a region.</source>
        <translation>Clique para preencher uma região.</translation>
    </message>
    <message>
        <source>Drag to erase to ground. Shift draws a line.</source>
        <translation>Arraste para deixar só chão. Shift traça uma linha.</translation>
    </message>
    <message>
        <source>Click where the road begins, then where it ends.</source>
        <translation>Clique onde a estrada começa e depois onde termina.</translation>
    </message>
    <message>
        <source>Drag to select, and drag the selection to move it. Shift adds.</source>
        <translation>Arraste para selecionar e arraste a seleção para movê-la. Shift adiciona.</translation>
    </message>
    <message>
        <source>Click to select a region, and drag it to move it. Shift adds.</source>
        <translation>Clique para selecionar uma região e arraste-a para movê-la. Shift adiciona.</translation>
    </message>
    <message>
        <source>Click point by point; Enter ends. Drag a point or a line. A right click removes it.</source>
        <translation>Clique ponto a ponto; Enter conclui. Arraste um ponto ou uma linha. O clique direito remove.</translation>
    </message>
    <message>
        <source>Drag out a town. The wheel resizes it, and with the right button held, its zone.</source>
        <translation>Arraste para criar uma vila. A roda muda seu tamanho; com o botão direito, o da zona.</translation>
    </message>
</context>
<context>
    <name>ravelin::ToolStrip</name>
    <message>
        <source>Tools</source>
        <translation>Ferramentas</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Simetria</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Retângulo</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Preencher</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borracha</translation>
    </message>
    <message>
        <source>Lay a road</source>
        <translation>Traçar estrada</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Selecionar</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Varinha</translation>
    </message>
    <message>
        <source>Draw a route</source>
        <translation>Desenhar rota</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Vila</translation>
    </message>
    <message>
        <source>Size </source>
        <translation>Tam. </translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Tamanho do pincel</translation>
    </message>
    <message>
        <source>Brush size ([ and ])</source>
        <translation>Tamanho do pincel ([ e ])</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>Pincel maior</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>Pincel menor</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>Sem simetria</translation>
    </message>
    <message>
        <source>Mirror left and right</source>
        <translation>Espelho horizontal</translation>
    </message>
    <message>
        <source>Mirror top and bottom</source>
        <translation>Espelho vertical</translation>
    </message>
    <message>
        <source>Mirror both ways</source>
        <translation>Espelho duplo</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Meia volta</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Um quarto de volta</translation>
    </message>
</context>
<context>
    <name>ravelin::TownPanel</name>
    <message>
        <source>The goal is a town</source>
        <translation>O destino é uma vila</translation>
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
        <translation>Largura</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
    <message>
        <source>Place the town</source>
        <translation>Posicionar a vila</translation>
    </message>
    <message>
        <source>Remove the town</source>
        <translation>Remover a vila</translation>
    </message>
    <message>
        <source>Change the town</source>
        <translation>Alterar a vila</translation>
    </message>
</context>
<context>
    <name>ravelin::TownTool</name>
    <message>
        <source>Move the town</source>
        <translation>Mover a vila</translation>
    </message>
    <message>
        <source>Place the town</source>
        <translation>Posicionar a vila</translation>
    </message>
    <message>
        <source>Resize the exclusion zone</source>
        <translation>Redimensionar a zona de exclusão</translation>
    </message>
    <message>
        <source>Resize the town</source>
        <translation>Redimensionar a vila</translation>
    </message>
</context>
<context>
    <name>ravelin::UpgradeDialog</name>
    <message>
        <source>Level %1 of %2</source>
        <translation>Nível %1 de %2</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primeiro</translation>
    </message>
    <message>
        <source>Fires on the enemy nearest its goal</source>
        <translation>Atira no inimigo mais perto do destino</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Último</translation>
    </message>
    <message>
        <source>Fires on the enemy furthest from its goal</source>
        <translation>Atira no inimigo mais longe do destino</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Perto</translation>
    </message>
    <message>
        <source>Fires on the enemy nearest the tower</source>
        <translation>Atira no inimigo mais perto da torre</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>Forte</translation>
    </message>
    <message>
        <source>Fires on the enemy with the most health</source>
        <translation>Atira no inimigo com mais saúde</translation>
    </message>
    <message>
        <source>Weakest</source>
        <translation>Fraco</translation>
    </message>
    <message>
        <source>Fires on the enemy with the least health</source>
        <translation>Atira no inimigo com menos saúde</translation>
    </message>
    <message>
        <source>Upgrade · %1</source>
        <translation>Melhorar · %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 earned</source>
        <translation>Rendeu %1</translation>
    </message>
    <message>
        <source>Lives given: %1</source>
        <translation>Vidas dadas: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln kill(s) · %1 damage dealt</source>
        <translation>
            <numerusform>%Ln abate · %1 de dano</numerusform>
            <numerusform>%Ln abates · %1 de dano</numerusform>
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
        <translation>Um momento…</translation>
    </message>
</context>
<context>
    <name>ravelin::WaveChart</name>
    <message>
        <source>Health and income of each wave</source>
        <translation>Saúde e renda de cada onda</translation>
    </message>
    <message>
        <source>Health is drawn on a square-root scale, so that early waves show.</source>
        <translation>A saúde usa escala de raiz quadrada, para que as primeiras ondas apareçam.</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Onda %1</translation>
    </message>
    <message>
        <source>Each wave</source>
        <translation>Cada onda</translation>
    </message>
    <message>
        <source>▮ Health %1</source>
        <translation>▮ Saúde %1</translation>
    </message>
    <message>
        <source>▮ Health</source>
        <translation>▮ Saúde</translation>
    </message>
    <message>
        <source>— Income %1</source>
        <translation>— Renda %1</translation>
    </message>
    <message>
        <source>— Income</source>
        <translation>— Renda</translation>
    </message>
</context>
<context>
    <name>ravelin::WaveModel</name>
    <message>
        <source>Edit wave %1</source>
        <translation>Editar onda %1</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>By turns</source>
        <translation>Alternado</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>Início %1</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Onda</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Inimigo</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Qtd.</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervalo</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Origem</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>Leva</translation>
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
        <translation>Copiar para cá e editar</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Onda</translation>
    </message>
    <message>
        <source>Add a wave after this one</source>
        <translation>Adicionar uma onda após esta</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>Leva</translation>
    </message>
    <message>
        <source>Add a spawn to this wave</source>
        <translation>Adicionar uma leva de inimigos a esta onda</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Espera</translation>
    </message>
    <message>
        <source>Add a delay to this wave</source>
        <translation>Adicionar uma espera a esta onda</translation>
    </message>
    <message>
        <source>Duplicate the selected events, or the wave if all of it is selected</source>
        <translation>Duplicar os eventos selecionados, ou a onda, se estiver toda selecionada</translation>
    </message>
    <message>
        <source>Move the event up, or the wave if all of it is selected</source>
        <translation>Subir o evento, ou a onda, se estiver toda selecionada</translation>
    </message>
    <message>
        <source>Move the event down, or the wave if all of it is selected</source>
        <translation>Descer o evento, ou a onda, se estiver toda selecionada</translation>
    </message>
    <message>
        <source>Remove the selected events</source>
        <translation>Remover os eventos selecionados</translation>
    </message>
    <message>
        <source>Fill a range of waves by a growth rule</source>
        <translation>Preencher uma série de ondas com uma regra de crescimento</translation>
    </message>
    <message>
        <source>Copy the rule set&apos;s waves</source>
        <translation>Copiar as ondas do conjunto de regras</translation>
    </message>
    <message>
        <source>Add a wave</source>
        <translation>Adicionar uma onda</translation>
    </message>
    <message>
        <source>Add an event</source>
        <translation>Adicionar um evento</translation>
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
        <translation>Remover eventos</translation>
    </message>
    <message>
        <source>A siege has no waves: the rival sends troops.</source>
        <translation>Um cerco não tem ondas: o rival envia tropas.</translation>
    </message>
    <message>
        <source>With no waves of its own, the level plays its rule set&apos;s %1.</source>
        <translation>Sem ondas próprias, a fase usa as do conjunto de regras (%1).</translation>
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
        <translation>Sem mais ondas</translation>
    </message>
    <message>
        <source>No enemies</source>
        <translation>Sem inimigos</translation>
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
        <translation>Eventos das ondas</translation>
    </message>
</context>
<context>
    <name>ravelin::Widgets</name>
    <message>
        <source>%1M</source>
        <comment>millions</comment>
        <translation>%1&#xa0;mi</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
</TS>
