<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>data</name>
    <message>
        <source>Cinder Keep</source>
        <translation>余烬要塞</translation>
    </message>
    <message>
        <source>Two castles in a ring of fire. Build, send troops, and bring the other one down.</source>
        <translation>烈焰环绕，两堡对峙。建塔、出兵，攻陷对方的城堡。</translation>
    </message>
    <message>
        <source>Frosthollow</source>
        <translation>寒霜谷</translation>
    </message>
    <message>
        <source>Long Meadow</source>
        <translation>长草甸</translation>
    </message>
    <message>
        <source>Mill Road</source>
        <translation>磨坊路</translation>
    </message>
    <message>
        <source>Machines are on the road to the old mill. Hold the keep through forty waves.</source>
        <translation>机器大军正沿路逼近老磨坊。守住要塞，撑过四十波。</translation>
    </message>
    <message>
        <source>Serpent Dunes</source>
        <translation>盘蛇沙丘</translation>
    </message>
    <message>
        <source>Slicers race along a road that loops over itself. Tanks neither upgrade nor sell.</source>
        <translation>切割者沿着盘绕交错的道路飞驰。坦克不能升级，也不能出售。</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>坦克</translation>
    </message>
    <message>
        <source>One shot a second at short range.</source>
        <translation>射程短，每秒一发。</translation>
    </message>
    <message>
        <source>Super tank</source>
        <translation>超级坦克</translation>
    </message>
    <message>
        <source>Twice as fast, three times as hard, and further.</source>
        <translation>两倍射速，三倍威力，射程更远。</translation>
    </message>
    <message>
        <source>Slicer</source>
        <translation>切割者</translation>
    </message>
    <message>
        <source>Small and quick.</source>
        <translation>小巧而迅捷。</translation>
    </message>
    <message>
        <source>Superslicer</source>
        <translation>超级切割者</translation>
    </message>
    <message>
        <source>Splits into two slicers.</source>
        <translation>会分裂成两个切割者。</translation>
    </message>
    <message>
        <source>Megaslicer</source>
        <translation>巨型切割者</translation>
    </message>
    <message>
        <source>Splits into two superslicers.</source>
        <translation>会分裂成两个超级切割者。</translation>
    </message>
    <message>
        <source>Apexslicer</source>
        <translation>终极切割者</translation>
    </message>
    <message>
        <source>Slow and tough. Splits into four megaslicers.</source>
        <translation>缓慢而坚韧，会分裂成四个巨型切割者。</translation>
    </message>
    <message>
        <source>Airstrike</source>
        <translation>空袭</translation>
    </message>
    <message>
        <source>A plane crosses the map through the cell, by turns across and down, and drops bombs.</source>
        <translation>飞机经过所选格子飞越地图并投弹，横向、纵向交替进行。</translation>
    </message>
    <message>
        <source>Rapid fire</source>
        <translation>速射塔</translation>
    </message>
    <message>
        <source>Fast, weak and cheap. Hits walkers and flyers.</source>
        <translation>射速快、威力小、价格低，可对地对空。</translation>
    </message>
    <message>
        <source>Hailstorm</source>
        <translation>弹雨</translation>
    </message>
    <message>
        <source>Fires on three enemies at once.</source>
        <translation>同时射击三个敌人。</translation>
    </message>
    <message>
        <source>Shredder</source>
        <translation>碎甲者</translation>
    </message>
    <message>
        <source>Tears armour: its target takes more damage from everything.</source>
        <translation>撕裂护甲，使目标受到的所有伤害提高。</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>加农炮</translation>
    </message>
    <message>
        <source>Damages everything near the hit. Cannot hit flyers.</source>
        <translation>伤害落点附近的所有敌人，无法对空。</translation>
    </message>
    <message>
        <source>Mortar</source>
        <translation>迫击炮</translation>
    </message>
    <message>
        <source>Slow, far-reaching shells with a huge blast.</source>
        <translation>炮弹慢、射程远，爆炸范围极大。</translation>
    </message>
    <message>
        <source>Firebomb</source>
        <translation>燃烧弹</translation>
    </message>
    <message>
        <source>Leaves the ground burning.</source>
        <translation>使地面持续燃烧。</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>寒冰塔</translation>
    </message>
    <message>
        <source>Slows everything in its radius.</source>
        <translation>使范围内的所有敌人减速。</translation>
    </message>
    <message>
        <source>Deep freeze</source>
        <translation>极寒冰封</translation>
    </message>
    <message>
        <source>Every few seconds, freezes everything near it almost solid.</source>
        <translation>每隔几秒，将附近的敌人冻得几乎无法动弹。</translation>
    </message>
    <message>
        <source>Brittle frost</source>
        <translation>脆骨寒霜</translation>
    </message>
    <message>
        <source>What it slows also takes more damage.</source>
        <translation>被它减速的敌人还会受到更多伤害。</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>闪电塔</translation>
    </message>
    <message>
        <source>Strikes one enemy and jumps to two more.</source>
        <translation>击中一个敌人，再弹射到另外两个。</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>雷暴</translation>
    </message>
    <message>
        <source>Jumps on through a whole crowd.</source>
        <translation>在成群的敌人间连续弹射。</translation>
    </message>
    <message>
        <source>Overload</source>
        <translation>过载</translation>
    </message>
    <message>
        <source>A massive bolt that stuns, and shatters shields.</source>
        <translation>强力雷击，可击晕敌人并粉碎护盾。</translation>
    </message>
    <message>
        <source>High calibre</source>
        <translation>重炮塔</translation>
    </message>
    <message>
        <source>Very slow, massive damage. The tank killer.</source>
        <translation>射速极慢，伤害极高，坦克的克星。</translation>
    </message>
    <message>
        <source>Railgun</source>
        <translation>电磁炮</translation>
    </message>
    <message>
        <source>Hits at once, from across the map.</source>
        <translation>横跨地图，瞬间命中。</translation>
    </message>
    <message>
        <source>Demolisher</source>
        <translation>毁灭者</translation>
    </message>
    <message>
        <source>Its shells wreck everything around the target.</source>
        <translation>炮弹会摧毁目标周围的一切。</translation>
    </message>
    <message>
        <source>Acid</source>
        <translation>酸液塔</translation>
    </message>
    <message>
        <source>Lobs a pool that eats at every walker inside it.</source>
        <translation>抛出一摊酸液，腐蚀其中的地面单位。</translation>
    </message>
    <message>
        <source>Tar</source>
        <translation>焦油</translation>
    </message>
    <message>
        <source>Wide, lasting pools that also bog walkers down.</source>
        <translation>液池更大更持久，还能拖慢地面单位。</translation>
    </message>
    <message>
        <source>Miasma</source>
        <translation>瘴气</translation>
    </message>
    <message>
        <source>A cloud around the tower that eats at everything, flyers too.</source>
        <translation>毒雾环绕塔身，腐蚀所有敌人，包括飞行单位。</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>金币塔</translation>
    </message>
    <message>
        <source>Earns while a wave runs, and pays after each wave.</source>
        <translation>每波进行时持续产出金币，结束后再发放一笔。</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>银行</translation>
    </message>
    <message>
        <source>Pays interest on your savings after each wave.</source>
        <translation>每波结束后按存款支付利息。</translation>
    </message>
    <message>
        <source>Salvage yard</source>
        <translation>回收场</translation>
    </message>
    <message>
        <source>Kills near it pay double.</source>
        <translation>在附近击杀敌人可获双倍奖励。</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>生命塔</translation>
    </message>
    <message>
        <source>Gives lives after each wave, with no ceiling.</source>
        <translation>每波结束后增加生命，没有上限。</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>医院</translation>
    </message>
    <message>
        <source>Gives far more lives after each wave.</source>
        <translation>每波结束后增加大量生命。</translation>
    </message>
    <message>
        <source>War banner</source>
        <translation>战旗</translation>
    </message>
    <message>
        <source>Towers near it deal more damage.</source>
        <translation>提高附近防御塔的伤害。</translation>
    </message>
    <message>
        <source>Flak</source>
        <translation>高射炮</translation>
    </message>
    <message>
        <source>The answer to flyers. Cannot hit walkers.</source>
        <translation>飞行单位的克星，无法对地。</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>导弹</translation>
    </message>
    <message>
        <source>Two long-range missiles that also hit walkers.</source>
        <translation>发射两枚远程导弹，也可对地。</translation>
    </message>
    <message>
        <source>Net launcher</source>
        <translation>捕网炮</translation>
    </message>
    <message>
        <source>Tangles whole flights and drags them to a crawl.</source>
        <translation>网住整群飞行单位，使其寸步难行。</translation>
    </message>
    <message>
        <source>Barricade</source>
        <translation>路障</translation>
    </message>
    <message>
        <source>A cheap block for mazes. A tower can be built over it.</source>
        <translation>搭建迷宫用的廉价障碍，可在其上建塔。</translation>
    </message>
    <message>
        <source>Razor wire</source>
        <translation>铁丝网</translation>
    </message>
    <message>
        <source>Snags the walkers that brush past.</source>
        <translation>钩住擦身而过的地面单位。</translation>
    </message>
    <message>
        <source>Brazier</source>
        <translation>火盆</translation>
    </message>
    <message>
        <source>Scorches the walkers around it.</source>
        <translation>灼烧周围的地面单位。</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>步行者</translation>
    </message>
    <message>
        <source>The plain one.</source>
        <translation>最普通的敌人。</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>疾行者</translation>
    </message>
    <message>
        <source>Quick and frail.</source>
        <translation>迅捷但脆弱。</translation>
    </message>
    <message>
        <source>Armoured</source>
        <translation>重甲兵</translation>
    </message>
    <message>
        <source>Slow and strong.</source>
        <translation>缓慢但强壮。</translation>
    </message>
    <message>
        <source>The boss. Bring high calibre.</source>
        <translation>首领。备好重炮塔。</translation>
    </message>
    <message>
        <source>Splits into four megaslicers.</source>
        <translation>会分裂成四个巨型切割者。</translation>
    </message>
    <message>
        <source>Flyer</source>
        <translation>飞行者</translation>
    </message>
    <message>
        <source>Flies straight over any maze.</source>
        <translation>径直飞越任何迷宫。</translation>
    </message>
    <message>
        <source>Shielded</source>
        <translation>护盾兵</translation>
    </message>
    <message>
        <source>Its shield grows back when it is left alone.</source>
        <translation>未受攻击时，护盾会逐渐恢复。</translation>
    </message>
    <message>
        <source>Mender</source>
        <translation>修理兵</translation>
    </message>
    <message>
        <source>Heals the others around it.</source>
        <translation>治疗周围的同伴。</translation>
    </message>
    <message>
        <source>Carrier</source>
        <translation>运兵车</translation>
    </message>
    <message>
        <source>A boss that drops walkers as it goes.</source>
        <translation>沿途投放步行者的首领。</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>熔岩</translation>
    </message>
    <message>
        <source>Burns walkers for a while. They go round it if they can.</source>
        <translation>短时间灼烧地面单位。它们会尽量绕行。</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>积水</translation>
    </message>
    <message>
        <source>Slows walkers for a while. They go round it if they can.</source>
        <translation>短时间减缓地面单位。它们会尽量绕行。</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>Blocks one cell for a while, if there is another way.</source>
        <translation>暂时堵住一格，前提是还有别的路可走。</translation>
    </message>
    <message>
        <source>Ashfall</source>
        <translation>落烬镇</translation>
    </message>
    <message>
        <source>The town is already burning, and has few lives left. Health towers are cheap: mend it between the waves.</source>
        <translation>城镇已陷入火海，生命所剩无几。生命塔很便宜，趁每波的间隙休养生息吧。</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>雪崩</translation>
    </message>
    <message>
        <source>There is no rest between waves. They pour down the mountain, and you build as they come.</source>
        <translation>一波紧接一波，毫无喘息之机。敌人从山上倾泻而下，你只能边战边建。</translation>
    </message>
    <message>
        <source>Boomtown</source>
        <translation>淘金镇</translation>
    </message>
    <message>
        <source>The waves pay nothing here, but money towers are cheap. Invest early, and guard what you earn.</source>
        <translation>这里的敌人不给分文，但金币塔很便宜。尽早投资，守好家业。</translation>
    </message>
    <message>
        <source>Caravan Road</source>
        <translation>商队古道</translation>
    </message>
    <message>
        <source>Carriers unload walkers all along the road. Stop them early, or fight their whole cargo.</source>
        <translation>运兵车会沿途卸下步行者。尽早拦截，否则就得对付整车的敌人。</translation>
    </message>
    <message>
        <source>Ember Bridge</source>
        <translation>炽焰桥</translation>
    </message>
    <message>
        <source>Lava burns whatever wades through it. Wall off the bridges, and the short way becomes the deadly one.</source>
        <translation>熔岩会灼烧所有涉足者。封住桥梁，让捷径变成绝路。</translation>
    </message>
    <message>
        <source>They tunnel up in three places at once. Ring the town with walls, and remember that flyers cross them.</source>
        <translation>敌人会同时从三处钻出。用围墙护住城镇，但别忘了飞行单位能越墙而过。</translation>
    </message>
    <message>
        <source>Glacier Gates</source>
        <translation>冰川之门</translation>
    </message>
    <message>
        <source>A siege in a blizzard, where the armies pass each other unseen. Only towers can stop the troops.</source>
        <translation>暴风雪中的攻城战，两军擦肩而过却互不相见。只有防御塔能挡住部队。</translation>
    </message>
    <message>
        <source>Hazelwick</source>
        <translation>榛林村</translation>
    </message>
    <message>
        <source>Horde</source>
        <translation>狂潮</translation>
    </message>
    <message>
        <source>More than ten thousand at once. Hold the three fords with blasts, pools and lightning.</source>
        <translation>上万敌人一齐涌来。用爆炸、酸池和闪电守住三处浅滩。</translation>
    </message>
    <message>
        <source>Strikes one enemy and leaps on through the crowd.</source>
        <translation>击中一个敌人，再在敌群中连续弹射。</translation>
    </message>
    <message>
        <source>Mite</source>
        <translation>螨虫</translation>
    </message>
    <message>
        <source>Feeble alone. It is never alone.</source>
        <translation>落单时不堪一击，可它从不落单。</translation>
    </message>
    <message>
        <source>Gnat</source>
        <translation>飞蚋</translation>
    </message>
    <message>
        <source>Swarms over cannon fire and acid.</source>
        <translation>成群飞越炮火与酸液。</translation>
    </message>
    <message>
        <source>Iron Parade</source>
        <translation>钢铁阅兵</translation>
    </message>
    <message>
        <source>Tanks, carriers and apexslicers march down the spiral, one giant after another. Bring your biggest guns.</source>
        <translation>坦克、运兵车和终极切割者沿螺旋道路开来，巨兽一个接一个。亮出你最强的火炮。</translation>
    </message>
    <message>
        <source>Kite Hill</source>
        <translation>风筝岭</translation>
    </message>
    <message>
        <source>Flyers ignore the winding road and cut straight over the hill. Put flak under their line.</source>
        <translation>飞行单位不走蜿蜒的山路，而是径直飞越山岭。在航线下方布置高射炮。</translation>
    </message>
    <message>
        <source>Two gates and no road to keep them to. Wall the meadow into one maze for both, and mind the flyers.</source>
        <translation>两座大门，没有固定的道路。把草甸围成两路共用的迷宫，并提防飞行单位。</translation>
    </message>
    <message>
        <source>The Old Foundry</source>
        <translation>老铸造厂</translation>
    </message>
    <message>
        <source>The furnaces jam rapid fire and lightning. Make do with shells, acid and frost.</source>
        <translation>熔炉让速射塔和闪电塔失灵了。只能靠炮弹、酸液和寒冰应战。</translation>
    </message>
    <message>
        <source>The Pay Chest</source>
        <translation>军饷箱</translation>
    </message>
    <message>
        <source>This purse is all you will get, but towers sell at full price. Each wave waits while you rebuild for it.</source>
        <translation>你只有这一笔钱，但防御塔可按原价出售。每一波都会等你重新布阵。</translation>
    </message>
    <message>
        <source>The Rookery</source>
        <translation>群鸦巢</translation>
    </message>
    <message>
        <source>An air raid on a mountain town. Flocks rise from every side, and a few heavy walkers punish those who only look up.</source>
        <translation>山城遭遇空袭。敌群从四面八方飞起；若只顾天上，少数重型地面单位会让你吃尽苦头。</translation>
    </message>
    <message>
        <source>Seven Pillars</source>
        <translation>七柱之地</translation>
    </message>
    <message>
        <source>Only seven places to build. Raise each tower to its last level, and choose its specialisation well.</source>
        <translation>只有七处可以建塔。把每座塔升到满级，并慎选专精。</translation>
    </message>
    <message>
        <source>The Sheepfold</source>
        <translation>羊圈</translation>
    </message>
    <message>
        <source>There is no road here. Finish the old walls with cheap barricades, and make them walk the long way round.</source>
        <translation>这里没有道路。用廉价的路障补全旧墙，逼敌人绕远路。</translation>
    </message>
    <message>
        <source>Skaters&apos; Eight</source>
        <translation>八字冰道</translation>
    </message>
    <message>
        <source>They skate a figure of eight at great speed, and pass the crossing three times. Slow them there.</source>
        <translation>敌人沿八字形冰道飞速滑行，会三次经过交叉口。就在那里让它们减速。</translation>
    </message>
    <message>
        <source>The Ravelin</source>
        <translation>三角堡</translation>
    </message>
    <message>
        <source>The last stronghold. Everything they have comes through three gates, and the outwork is yours to finish.</source>
        <translation>最后的堡垒。敌人倾巢而出，从三座大门涌来，外围工事就由你来完成。</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>如履薄冰</translation>
    </message>
    <message>
        <source>Twin Gates</source>
        <translation>双子门</translation>
    </message>
    <message>
        <source>Two gates take turns, and then open together. The pads between the roads reach both.</source>
        <translation>两座大门先轮流出兵，再同时开启。两路之间的塔位可以兼顾两边。</translation>
    </message>
    <message>
        <source>Two Banks</source>
        <translation>隔河对峙</translation>
    </message>
    <message>
        <source>Your first siege: one bridge, two castles. Gather troops at a rally point, then charge across together.</source>
        <translation>你的第一场攻城战：一座桥，两座城堡。先在集结点聚齐部队，再一起冲过桥去。</translation>
    </message>
    <message>
        <source>Nothing can be built on the lakes. Close the dry crossings, and they must wade slowly past your guns.</source>
        <translation>湖上无法建造。封住旱路，敌人就只得在你的炮口下缓缓涉水。</translation>
    </message>
    <message>
        <source>They burrow up at the marks, in new places each wave. Fence the village in, and guard its two roads.</source>
        <translation>敌人从标记处钻出，每波位置都不同。把村子围起来，守住两条道路。</translation>
    </message>
</context>
<context>
    <name>ravelin::Archivist</name>
    <message>
        <source>Autosave</source>
        <translation>自动存档</translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation>游戏未能保存</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
    <message>
        <source>The autosave failed. %1</source>
        <translation>自动存档失败。%1</translation>
    </message>
    <message>
        <source>The replay was not saved</source>
        <translation>回放未能保存</translation>
    </message>
    <message>
        <source>Leave it all the same</source>
        <translation>仍然离开</translation>
    </message>
</context>
<context>
    <name>ravelin::ArrayView</name>
    <message>
        <source>Tile codes</source>
        <translation>图块代码</translation>
    </message>
</context>
<context>
    <name>ravelin::BoardView</name>
    <message>
        <source>Board</source>
        <translation>战场</translation>
    </message>
</context>
<context>
    <name>ravelin::BuyPanel</name>
    <message>
        <source>Troops</source>
        <translation>部队</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>下一波</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>按键：%1</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>建造</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>集结</translation>
    </message>
    <message>
        <source>Rally point (%1)</source>
        <translation>集结点（%1）</translation>
    </message>
    <message>
        <source>New troops gather there until you charge.</source>
        <translation>新部队会在此集结，直到你下令冲锋。</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>冲锋</translation>
    </message>
    <message>
        <source>Charge (%1)</source>
        <translation>冲锋（%1）</translation>
    </message>
    <message>
        <source>Sends the gathered troops to the attack.</source>
        <translation>命令已集结的部队发起进攻。</translation>
    </message>
    <message>
        <source>The siege is on</source>
        <translation>攻城进行中</translation>
    </message>
    <message>
        <source>Begin the siege</source>
        <translation>开始攻城</translation>
    </message>
    <message>
        <source>Last wave</source>
        <translation>最后一波</translation>
    </message>
    <message>
        <source>Call now · +%1 bonus</source>
        <translation>立即召唤 · 奖励 +%1</translation>
    </message>
    <message>
        <source>Start wave %1</source>
        <translation>开始第 %1 波</translation>
    </message>
    <message numerus="yes">
        <source>%Ln in the barracks</source>
        <translation>
            <numerusform>兵营中有 %Ln 名</numerusform>
        </translation>
    </message>
    <message>
        <source>in %1 s</source>
        <translation>%1 秒后</translation>
    </message>
</context>
<context>
    <name>ravelin::CampaignMap</name>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>战役</translation>
    </message>
    <message>
        <source>The Meadows</source>
        <translation>草原</translation>
    </message>
    <message>
        <source>The Dunes</source>
        <translation>沙海</translation>
    </message>
    <message>
        <source>The Snows</source>
        <translation>雪原</translation>
    </message>
    <message>
        <source>The Fires</source>
        <translation>火域</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Open in the designer</source>
        <translation>在编辑器中打开</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <translation>第 %1 关 · %2</translation>
    </message>
    <message>
        <source>Win %1 to open this level.</source>
        <translation>通关“%1”即可解锁本关。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) · %1</source>
        <translation>
            <numerusform>%Ln 点生命 · %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a rewind</source>
        <translation>未使用回溯</translation>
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
        <translation>伤害</translation>
    </message>
    <message>
        <source>Shots / s</source>
        <translation>射速/秒</translation>
    </message>
    <message>
        <source>Damage / s</source>
        <translation>伤害/秒</translation>
    </message>
    <message>
        <source>Pool / s</source>
        <translation>液池伤害/秒</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>爆炸范围</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标数</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>弹射</translation>
    </message>
    <message>
        <source>Slows by</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Weakens by</source>
        <translation>易伤</translation>
    </message>
    <message>
        <source>Money / s</source>
        <translation>金币/秒</translation>
    </message>
    <message>
        <source>Money / wave</source>
        <translation>金币/波</translation>
    </message>
    <message>
        <source>Interest</source>
        <translation>利息</translation>
    </message>
    <message>
        <source>Lives / wave</source>
        <translation>生命/波</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>作用范围</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>增伤</translation>
    </message>
    <message>
        <source>Bounty</source>
        <translation>赏金</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>血量</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>护盾</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Takes lives</source>
        <translation>扣除生命</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>Seconds it lasts</source>
        <translation>持续秒数</translation>
    </message>
    <message>
        <source>Seconds to recharge</source>
        <translation>冷却秒数</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Damage / s to troops</source>
        <translation>对部队伤害/秒</translation>
    </message>
    <message>
        <source>Damage / s to a castle</source>
        <translation>对城堡伤害/秒</translation>
    </message>
</context>
<context>
    <name>ravelin::CellCursor</name>
    <message>
        <source>Enemies can walk here</source>
        <translation>敌人可通行</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>景物</translation>
    </message>
    <message>
        <source>Free to build on</source>
        <translation>可建造</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>第 %1 列，第 %2 行：%3</translation>
    </message>
</context>
<context>
    <name>ravelin::CellMenu</name>
    <message>
        <source>Upgrade</source>
        <translation>升级</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>出售</translation>
    </message>
</context>
<context>
    <name>ravelin::Coach</name>
    <message>
        <source>Hints are off. The settings can bring them back.</source>
        <translation>提示已关闭，可在设置中重新开启。</translation>
    </message>
</context>
<context>
    <name>ravelin::DamageBars</name>
    <message>
        <source>Damage by tower</source>
        <translation>各塔伤害</translation>
    </message>
    <message>
        <source>%1 at %2,%3</source>
        <translation>%1（%2,%3）</translation>
    </message>
    <message>
        <source>%1 at %2,%3 (sold)</source>
        <translation>%1，位于 %2,%3（已出售）</translation>
    </message>
</context>
<context>
    <name>ravelin::DesignBoard</name>
    <message>
        <source>%L1 tiles</source>
        <translation>%L1 格</translation>
    </message>
</context>
<context>
    <name>ravelin::DesignerScreen</name>
    <message>
        <source>This level cannot be played yet</source>
        <translation>此关卡还无法游玩</translation>
    </message>
    <message>
        <source>Edit (F5)</source>
        <translation>编辑（F5）</translation>
    </message>
    <message>
        <source>Back to the designer</source>
        <translation>返回编辑器</translation>
    </message>
    <message>
        <source>Won, with lives left: %1. F5 goes back to editing.</source>
        <translation>胜利，剩余生命：%1。按 F5 返回编辑。</translation>
    </message>
    <message>
        <source>Lost in wave %1. F5 goes back to editing.</source>
        <translation>在第 %1 波失败。按 F5 返回编辑。</translation>
    </message>
</context>
<context>
    <name>ravelin::EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy as &amp;source code</source>
        <translation>复制为源代码(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Flip &amp;left to right</source>
        <translation>左右翻转(&amp;L)</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Flip top to &amp;bottom</source>
        <translation>上下翻转(&amp;B)</translation>
    </message>
    <message>
        <source>R&amp;otate</source>
        <translation>旋转(&amp;O)</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Select some tiles first, with R or W.</source>
        <translation>请先用 R 或 W 选择图块。</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>This cannot be pasted</source>
        <translation>无法粘贴此内容</translation>
    </message>
</context>
<context>
    <name>ravelin::Editor</name>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>关卡(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>鼠标与按键(&amp;M)</translation>
    </message>
    <message>
        <source>%1 *</source>
        <translation>%1 *</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit the map</source>
        <translation>显示全图(&amp;F)</translation>
    </message>
    <message>
        <source>Map or &amp;array</source>
        <translation>切换地图/数组(&amp;A)</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>叠加层</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Routes and their lengths</source>
        <translation>路线及其长度</translation>
    </message>
    <message>
        <source>Road covered from each pad</source>
        <translation>各塔位覆盖的道路</translation>
    </message>
    <message>
        <source>Playtest: where enemies died</source>
        <translation>测试：敌人阵亡位置</translation>
    </message>
    <message>
        <source>Playtest: where leaks walked</source>
        <translation>测试：漏怪行进路线</translation>
    </message>
    <message>
        <source>Distances as a gradient</source>
        <translation>以渐变显示距离</translation>
    </message>
    <message>
        <source>Distances as numbers</source>
        <translation>以数字显示距离</translation>
    </message>
    <message>
        <source>&amp;Properties…</source>
        <translation>属性(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>调整大小(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Fill a range of waves…</source>
        <translation>批量填充波次(&amp;F)…</translation>
    </message>
    <message>
        <source>Play&amp;test</source>
        <translation>试玩测试(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Balance the waves…</source>
        <translation>平衡波次(&amp;B)…</translation>
    </message>
    <message>
        <source>From wave </source>
        <translation>起始波次 </translation>
    </message>
    <message>
        <source>Play from this wave</source>
        <translation>从这一波开始玩</translation>
    </message>
    <message>
        <source>You begin with the income of all earlier waves.</source>
        <translation>开局即获得此前各波的全部收入。</translation>
    </message>
    <message>
        <source>Toggle &amp;game mode</source>
        <translation>切换游戏模式(&amp;G)</translation>
    </message>
    <message>
        <source>Toggle game mode</source>
        <translation>切换游戏模式</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>已打开</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>小地图</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>试玩测试</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>城镇</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Route %L1 tiles</source>
        <translation>路线长 %L1 格</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pad(s)</source>
        <translation>
            <numerusform>%Ln 个塔位</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 · %3</source>
        <translation>%1, %2 · %3</translation>
    </message>
    <message>
        <source>&amp;About Ravelin</source>
        <translation>关于 Ravelin(&amp;A)</translation>
    </message>
</context>
<context>
    <name>ravelin::Encyclopedia</name>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation>图鉴</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Towers</source>
        <translation>防御塔</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>%1 级</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Out of it come: %1 × %2</source>
        <translation>会放出：%1 × %2</translation>
    </message>
    <message>
        <source>Safe from: %1</source>
        <translation>免疫：%1</translation>
    </message>
    <message>
        <source>From wave %1, its health grows by %2 with each wave.</source>
        <translation>从第 %1 波起，血量每波增加 %2。</translation>
    </message>
    <message>
        <source>In a wave</source>
        <translation>波次中</translation>
    </message>
    <message>
        <source>In a siege</source>
        <translation>攻城中</translation>
    </message>
    <message>
        <source>Some levels change these numbers. Opened from the pause menu, it shows that level&apos;s own.</source>
        <translation>部分关卡会改变这些数值。从暂停菜单打开时，显示的是该关卡的数值。</translation>
    </message>
</context>
<context>
    <name>ravelin::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新建(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>生成(&amp;G)…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Import waves…</source>
        <translation>导入波次(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Main menu</source>
        <translation>主菜单(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>No recovery copy could be kept: %1</source>
        <translation>无法保存恢复副本：%1</translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <translation>无法打开此文件</translation>
    </message>
    <message>
        <source>Use a rule set</source>
        <translation>使用规则集</translation>
    </message>
    <message>
        <source>Import waves</source>
        <translation>导入波次</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Levels, maps and waves (*.ravelin *.tmx *.tmj *.csv *.tsv *.txt *.json)</source>
        <translation>关卡、地图和波次 (*.ravelin *.tmx *.tmj *.csv *.tsv *.txt *.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Save the changes?</source>
        <translation>要保存更改吗？</translation>
    </message>
    <message>
        <source>%1 has changes that are not saved.</source>
        <translation>“%1”有未保存的更改。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save the level</source>
        <translation>保存关卡</translation>
    </message>
    <message>
        <source>Ravelin levels (*.ravelin)</source>
        <translation>Ravelin 关卡 (*.ravelin)</translation>
    </message>
    <message>
        <source>The level was not saved</source>
        <translation>关卡未能保存</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>未导出任何内容</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>已导出。</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>已导出</translation>
    </message>
    <message>
        <source>Tiled map, XML</source>
        <translation>Tiled 地图（XML）</translation>
    </message>
    <message>
        <source>Tiled map, JSON</source>
        <translation>Tiled 地图（JSON）</translation>
    </message>
    <message>
        <source>Array for a spreadsheet</source>
        <translation>电子表格数组</translation>
    </message>
    <message>
        <source>Array for source code</source>
        <translation>源代码数组</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>The file has changed on disk</source>
        <translation>磁盘上的文件已更改</translation>
    </message>
    <message>
        <source>Reload %1? Undo brings back what you have now.</source>
        <translation>要重新加载 %1 吗？撤销即可恢复当前内容。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的版本</translation>
    </message>
</context>
<context>
    <name>ravelin::FillTool</name>
    <message>
        <source>Fill: %1</source>
        <translation>填充：%1</translation>
    </message>
</context>
<context>
    <name>ravelin::FormSheet</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>ravelin::GameCharts</name>
    <message>
        <source>Lives</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>金币</translation>
    </message>
</context>
<context>
    <name>ravelin::GameModel</name>
    <message>
        <source>This is a replay. Take over to play from here.</source>
        <translation>这是回放。接管后即可从这里开始玩。</translation>
    </message>
    <message>
        <source>There is no order to take back.</source>
        <translation>没有可撤回的指令。</translation>
    </message>
</context>
<context>
    <name>ravelin::GameScreen</name>
    <message>
        <source>The win was not recorded</source>
        <translation>胜利未能记录</translation>
    </message>
    <message>
        <source>Loaded and paused. %1 resumes.</source>
        <translation>已读取并暂停。按 %1 继续。</translation>
    </message>
    <message>
        <source>%1, wave %2</source>
        <translation>%1，第 %2 波</translation>
    </message>
    <message>
        <source>A lost game would replace your quick save, so it was not saved.</source>
        <translation>本局已失败，为免覆盖快速存档，未予保存。</translation>
    </message>
    <message>
        <source>Quick save</source>
        <translation>快速存档</translation>
    </message>
    <message>
        <source>There is no quick save yet. %1 makes one.</source>
        <translation>还没有快速存档。按 %1 创建。</translation>
    </message>
    <message>
        <source>Back before the fall. Drag the timeline to choose another moment; %1 plays on.</source>
        <translation>已回到失守之前。拖动时间轴可另选时刻；按 %1 继续。</translation>
    </message>
</context>
<context>
    <name>ravelin::GenerateSheet</name>
    <message>
        <source>Random level</source>
        <translation>随机关卡</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>城镇</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>攻城</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>换一个</translation>
    </message>
</context>
<context>
    <name>ravelin::HelpSheet</name>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>The basics</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Map designer</source>
        <translation>地图编辑器</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Enemies walk to your castle, and each that arrives costs lives. Outlast the last wave to win.</source>
        <translation>敌人会向你的城堡进发，每有敌人抵达都会损失生命。撑过最后一波即可获胜。</translation>
    </message>
    <message>
        <source>Pick a tower at the side, and click a place to build it. Kills pay for more. A right click puts the tower back.</source>
        <translation>在侧栏选一座塔，再单击位置建造。消灭敌人可赚钱建造更多。右键单击可放回。</translation>
    </message>
    <message>
        <source>Click a tower to upgrade it, choose its targets or sell it.</source>
        <translation>单击一座塔可升级、选择目标或出售。</translation>
    </message>
    <message>
        <source>%1 starts a wave, and %2 pauses. You can build during a pause.</source>
        <translation>按 %1 开始一波，按 %2 暂停。暂停时也可以建造。</translation>
    </message>
    <message>
        <source>On open ground, towers are walls: make the way long. One way must always stay open.</source>
        <translation>在开阔地上，塔就是墙：尽量把路线拉长。必须始终留有一条通路。</translation>
    </message>
    <message>
        <source>In a siege you also send troops. Bring down the rival&apos;s castle before yours falls.</source>
        <translation>攻城时还可以派兵。在己方城堡陷落之前攻下对手的城堡。</translation>
    </message>
    <message>
        <source>Drag the timeline to go back to any moment. The game saves itself at each wave, and Continue resumes it.</source>
        <translation>拖动时间轴可回到任意时刻。游戏会在每一波自动存档，选择“继续游戏”即可接着玩。</translation>
    </message>
    <message>
        <source>Pick a tower</source>
        <translation>选择塔</translation>
    </message>
    <message>
        <source>Pick an ability</source>
        <translation>选择技能</translation>
    </message>
    <message>
        <source>Pause menu</source>
        <translation>暂停菜单</translation>
    </message>
    <message>
        <source>Paint a start and an end, join them with path, and put buildable tiles beside it. The list of problems says what is missing.</source>
        <translation>画出起点和终点，用道路连接，再在路旁放置塔位。问题列表会指出还缺什么。</translation>
    </message>
    <message>
        <source>A right click picks a tile, Shift draws a line, and Esc cancels. The wheel zooms. The middle button, or Space and a drag, pans.</source>
        <translation>右键单击吸取图块，Shift 画直线，Esc 取消。滚轮缩放。按住中键或空格拖动可平移。</translation>
    </message>
    <message>
        <source>Over the town, a drag moves it and the wheel resizes it. With the right button held, the wheel resizes its zone.</source>
        <translation>在城镇上拖动可移动城镇，滚轮可调整其大小；按住右键时，滚轮调整其禁区大小。</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Lay a road</source>
        <translation>铺路</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>城镇</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>魔棒</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Play the level, and come back</source>
        <translation>试玩关卡，再按返回</translation>
    </message>
    <message>
        <source>Have bots play it</source>
        <translation>让电脑试玩</translation>
    </message>
    <message>
        <source>Version %1, on Qt %2</source>
        <translation>版本 %1，基于 Qt %2</translation>
    </message>
    <message>
        <source>The settings change all of these but Esc.</source>
        <translation>除 Esc 外，均可在设置中更改。</translation>
    </message>
</context>
<context>
    <name>ravelin::HintCard</name>
    <message>
        <source>No more hints</source>
        <translation>不再提示</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>知道了</translation>
    </message>
</context>
<context>
    <name>ravelin::ImportSheet</name>
    <message>
        <source>Opened with warnings</source>
        <translation>已打开，但有警告</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>This level cannot be played</source>
        <translation>此关卡无法游玩</translation>
    </message>
    <message>
        <source>What do these stand for?</source>
        <translation>这些分别代表什么？</translation>
    </message>
    <message>
        <source>Gids</source>
        <translation>GID</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>%1   ×%2</source>
        <translation>%1   ×%2</translation>
    </message>
    <message>
        <source>All not chosen</source>
        <translation>其余未选项</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>Choose a meaning for each. Your choices are remembered.</source>
        <translation>请为每一项选择含义。你的选择会被记住。</translation>
    </message>
    <message>
        <source>This can be played.</source>
        <translation>可以游玩。</translation>
    </message>
</context>
<context>
    <name>ravelin::KeyMap</name>
    <message>
        <source>Start or call a wave</source>
        <translation>开始或召唤下一波</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>升级</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>出售</translation>
    </message>
    <message>
        <source>Cursor left</source>
        <translation>光标左移</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>光标右移</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>光标上移</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>光标下移</translation>
    </message>
    <message>
        <source>Act at the cursor</source>
        <translation>在光标处操作</translation>
    </message>
    <message>
        <source>Next pad or tower</source>
        <translation>下一个塔位或防御塔</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Fit the map</source>
        <translation>显示全图</translation>
    </message>
    <message>
        <source>Distance map</source>
        <translation>距离图</translation>
    </message>
    <message>
        <source>Take back an order</source>
        <translation>撤回指令</translation>
    </message>
    <message>
        <source>Wind back</source>
        <translation>回溯</translation>
    </message>
    <message>
        <source>Wind forward</source>
        <translation>快进</translation>
    </message>
    <message>
        <source>Quick save</source>
        <translation>快速存档</translation>
    </message>
    <message>
        <source>Quick load</source>
        <translation>快速读档</translation>
    </message>
    <message>
        <source>Go to the troops</source>
        <translation>转到部队</translation>
    </message>
    <message>
        <source>Rally point</source>
        <translation>集结点</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>冲锋</translation>
    </message>
    <message>
        <source>Tower %1</source>
        <translation>防御塔 %1</translation>
    </message>
    <message>
        <source>Ability %1</source>
        <translation>技能 %1</translation>
    </message>
</context>
<context>
    <name>ravelin::KeyTable</name>
    <message>
        <source>Restore the default keys</source>
        <translation>恢复默认按键</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 is the key of both “%2” and “%3”. Only the first will work.</source>
        <translation>%1 同时绑定了“%2”和“%3”，只有前者会生效。</translation>
    </message>
    <message>
        <source>Press the new key for “%1”, or Esc to keep the old one.</source>
        <translation>请按下“%1”的新按键，或按 Esc 保留原按键。</translation>
    </message>
    <message>
        <source>Click a key to change it.</source>
        <translation>点击按键即可更改。</translation>
    </message>
</context>
<context>
    <name>ravelin::Lessons</name>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Build a tower</source>
        <translation>建造防御塔</translation>
    </message>
    <message>
        <source>Build two more</source>
        <translation>再建两座</translation>
    </message>
    <message>
        <source>Pads inside a bend reach the most road. Every kill earns money for more towers.</source>
        <translation>弯道内侧的塔位覆盖的道路最多。每次击杀都能赚取金币，用来建更多的塔。</translation>
    </message>
    <message>
        <source>Start the first wave</source>
        <translation>开始第一波</translation>
    </message>
    <message>
        <source>Press %1, or the yellow button. Each enemy that reaches the castle takes lives.</source>
        <translation>按 %1 或点击黄色按钮。每个抵达城堡的敌人都会扣除生命。</translation>
    </message>
    <message>
        <source>Take their castle</source>
        <translation>攻下敌方城堡</translation>
    </message>
    <message>
        <source>Build towers on your half, and send troops from the panel. The first castle to fall loses.</source>
        <translation>在己方半场建塔，并从面板派出部队。城堡先陷落的一方落败。</translation>
    </message>
    <message>
        <source>Attack in force</source>
        <translation>集中兵力</translation>
    </message>
    <message>
        <source>Troops sent one by one die one by one. Gather them at a rally point (%1), then charge (%2).</source>
        <translation>逐个出兵只会被逐个消灭。先在集结点（%1）聚齐，再发起冲锋（%2）。</translation>
    </message>
    <message>
        <source>Guard the town</source>
        <translation>守卫城镇</translation>
    </message>
    <message>
        <source>Bend their way</source>
        <translation>让敌人绕路</translation>
    </message>
    <message>
        <source>On open field you can build anywhere, and walkers must go round. The longer the arrows wind past your towers, the better.</source>
        <translation>空地上随处都能建造，地面单位只能绕行。箭头在你的塔旁绕得越久越好。</translation>
    </message>
    <message>
        <source>New enemy in wave %1</source>
        <translation>第 %1 波出现新敌人</translation>
    </message>
    <message>
        <source>Take it from the panel, and drag to lay a wall.</source>
        <translation>从面板中选取，拖动即可筑墙。</translation>
    </message>
    <message>
        <source>New tower</source>
        <translation>新防御塔</translation>
    </message>
    <message>
        <source>Set the pace</source>
        <translation>掌控节奏</translation>
    </message>
    <message>
        <source>%1 is faster, %2 is slower, and %3 pauses. You can build while paused.</source>
        <translation>%1 加速，%2 减速，%3 暂停。暂停时也能建造。</translation>
    </message>
    <message>
        <source>Upgrade a tower</source>
        <translation>升级防御塔</translation>
    </message>
    <message>
        <source>Click a tower to upgrade it, to sell it, or to choose what it fires on.</source>
        <translation>点击防御塔即可升级、出售或选择攻击目标。</translation>
    </message>
    <message>
        <source>Call waves early</source>
        <translation>提前召唤</translation>
    </message>
    <message>
        <source>When your towers have nothing to do, %1 brings the next wave at once, and pays a bonus.</source>
        <translation>防御塔空闲时，按 %1 可立即召唤下一波，还能获得奖励。</translation>
    </message>
    <message>
        <source>One got through</source>
        <translation>有敌人突破了防线</translation>
    </message>
    <message>
        <source>Drag the timeline under the map back to any moment, and try again from there. %1 takes back your last order.</source>
        <translation>把地图下方的时间轴拖回任意时刻，即可从那里重试。按 %1 撤回上一条指令。</translation>
    </message>
    <message>
        <source>Specialise</source>
        <translation>选择专精</translation>
    </message>
    <message>
        <source>At its last level, a tower can become one of two far stronger kinds. Click it to compare them.</source>
        <translation>防御塔满级后，可从两种更强大的形态中选择其一。点击它即可比较。</translation>
    </message>
    <message>
        <source>Help in a crisis</source>
        <translation>危急时刻</translation>
    </message>
    <message>
        <source>Abilities are bought when needed. Take one from the panel, and click the road.</source>
        <translation>技能随用随买。从面板中选取一个，再点击道路。</translation>
    </message>
    <message>
        <source>Machines will march from the gate to your castle. Click the ringed pad and choose a tower. The arrow keys and %1 work too.</source>
        <translation>机器大军将从大门向你的城堡进发。点击带圆圈的塔位，选择一座塔。也可以用方向键和 %1 操作。</translation>
    </message>
    <message>
        <source>Enemies surface from the marked cells, in new places each wave, and make for the nearest house. Wall it in with barricades, and guard the gap that you leave.</source>
        <translation>敌人会从标记的格子钻出，直奔最近的房屋，每波位置都不同。用路障围住城镇，守好留下的缺口。</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelCard</name>
    <message>
        <source>Open in the designer</source>
        <translation>在编辑器中打开</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>无法读取</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelDocument</name>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelModel</name>
    <message>
        <source>Set %1,%2</source>
        <translation>设置 %1,%2</translation>
    </message>
    <message>
        <source>Not changed: %1.</source>
        <translation>未更改：%1。</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelSheets</name>
    <message>
        <source>Empty</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>城镇</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>攻城</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>新建关卡</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Resize the map</source>
        <translation>调整地图大小</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>锚点</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Fill a range of waves</source>
        <translation>批量填充波次</translation>
    </message>
    <message>
        <source>From wave</source>
        <translation>起始波次</translation>
    </message>
    <message>
        <source>To wave</source>
        <translation>结束波次</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Count at first</source>
        <translation>初始数量</translation>
    </message>
    <message>
        <source>More each wave</source>
        <translation>每波增加</translation>
    </message>
    <message>
        <source>Growth each wave</source>
        <translation>每波增长率</translation>
    </message>
    <message>
        <source>Interval at first</source>
        <translation>初始间隔</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>Quicker each wave</source>
        <translation>每波加快</translation>
    </message>
    <message>
        <source>Events there now</source>
        <translation>现有事件</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Fill waves %1 to %2</source>
        <translation>填充第 %1 至 %2 波</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelShelf</name>
    <message>
        <source>Your levels</source>
        <translation>你的关卡</translation>
    </message>
    <message>
        <source>Bonus levels</source>
        <translation>奖励关卡</translation>
    </message>
    <message>
        <source>Levels that you make in the map designer appear here.</source>
        <translation>你在地图编辑器中制作的关卡会显示在这里。</translation>
    </message>
    <message>
        <source>More levels</source>
        <translation>更多关卡</translation>
    </message>
    <message>
        <source>Design a level</source>
        <translation>设计关卡</translation>
    </message>
    <message>
        <source>Play a file…</source>
        <translation>从文件游玩…</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
</context>
<context>
    <name>ravelin::LineChart</name>
    <message>
        <source>up to %1</source>
        <translation>最高 %1</translation>
    </message>
</context>
<context>
    <name>ravelin::LoadSheet</name>
    <message>
        <source>Replays</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Load a game</source>
        <translation>读取存档</translation>
    </message>
    <message>
        <source>Every game that you play is recorded here.</source>
        <translation>你玩的每一局都会记录在这里。</translation>
    </message>
    <message>
        <source>There are no saved games yet.</source>
        <translation>还没有存档。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>要删除这局游戏吗？</translation>
    </message>
    <message>
        <source>It cannot be brought back.</source>
        <translation>删除后无法恢复。</translation>
    </message>
    <message>
        <source>It could not be deleted</source>
        <translation>无法删除</translation>
    </message>
</context>
<context>
    <name>ravelin::Lobby</name>
    <message>
        <source>Your progress cannot be read</source>
        <translation>无法读取你的进度</translation>
    </message>
    <message>
        <source>The last save that is whole</source>
        <translation>最近的完好存档</translation>
    </message>
    <message>
        <source>Play a file</source>
        <translation>从文件游玩</translation>
    </message>
    <message>
        <source>Levels, maps and saves (%1)</source>
        <translation>关卡、地图和存档 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
</context>
<context>
    <name>ravelin::MainMenu</name>
    <message>
        <source>Main menu</source>
        <translation>主菜单</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续游戏</translation>
    </message>
    <message>
        <source>Begin at %1</source>
        <translation>从“%1”开始</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) · %1</source>
        <translation>
            <numerusform>%Ln 颗星 · %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>战役</translation>
    </message>
    <message>
        <source>More levels</source>
        <translation>更多关卡</translation>
    </message>
    <message>
        <source>Random level</source>
        <translation>随机关卡</translation>
    </message>
    <message>
        <source>Map designer</source>
        <translation>地图编辑器</translation>
    </message>
    <message>
        <source>Load a game</source>
        <translation>读取存档</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Hold the frontier.</source>
        <translation>守住边疆。</translation>
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation>图鉴</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
</context>
<context>
    <name>ravelin::MainWindow</name>
    <message>
        <source>This game cannot be loaded</source>
        <translation>无法读取此存档</translation>
    </message>
    <message>
        <source>This level cannot be played</source>
        <translation>此关卡无法游玩</translation>
    </message>
    <message>
        <source>Unsaved edits could not be recovered</source>
        <translation>无法恢复未保存的编辑</translation>
    </message>
    <message>
        <source>Recover unsaved edits?</source>
        <translation>要恢复未保存的编辑吗？</translation>
    </message>
    <message>
        <source>The designer closed with unsaved changes to %1.</source>
        <translation>编辑器关闭时，“%1”还有未保存的更改。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>An older save was loaded</source>
        <translation>已读取较早的存档</translation>
    </message>
    <message>
        <source>No save can be loaded</source>
        <translation>没有可读取的存档</translation>
    </message>
    <message>
        <source>The backup was loaded</source>
        <translation>已载入备份</translation>
    </message>
    <message>
        <source>The autosave was damaged. It is kept as %1.</source>
        <translation>自动存档已损坏，现保留为 %1。</translation>
    </message>
</context>
<context>
    <name>ravelin::MenuScreen</name>
    <message>
        <source>Back to the main menu (Esc)</source>
        <translation>返回主菜单（Esc）</translation>
    </message>
</context>
<context>
    <name>ravelin::Message</name>
    <message>
        <source>expected true or false</source>
        <translation>应为 true 或 false</translation>
    </message>
    <message>
        <source>expected bytes</source>
        <translation>应为字节数据</translation>
    </message>
    <message>
        <source>expected a number</source>
        <translation>应为数字</translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3</source>
        <translation>%1 不在 %2 到 %3 之间</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>应为整数</translation>
    </message>
    <message>
        <source>expected text in quotes</source>
        <translation>应为带引号的文本</translation>
    </message>
    <message>
        <source>expected a list in [ ]</source>
        <translation>应为用 [ ] 括起的列表</translation>
    </message>
    <message>
        <source>expected fields in { }</source>
        <translation>应为用 { } 括起的字段</translation>
    </message>
    <message>
        <source>unknown field %1; the fields here are %2</source>
        <translation>未知字段 %1；此处可用的字段为 %2</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1 不是 %2 之一</translation>
    </message>
    <message>
        <source>the field %1 is missing</source>
        <translation>缺少字段 %1</translation>
    </message>
    <message>
        <source>past the limit of %1 lines</source>
        <translation>超出 %1 行的上限</translation>
    </message>
    <message>
        <source>a line is past the limit of %1 characters</source>
        <translation>有一行超出 %1 个字符的上限</translation>
    </message>
    <message>
        <source>too many faults; reading stops here</source>
        <translation>错误过多，读取到此为止</translation>
    </message>
    <message>
        <source>the rows above and below this comment are read as one map</source>
        <translation>此注释上下的各行被读作同一张地图</translation>
    </message>
    <message>
        <source>this empty line is read as a row of blanks</source>
        <translation>此空行被读作一行空格</translation>
    </message>
    <message>
        <source>not a text file in UTF-8, or in UTF-16 with a byte-order mark</source>
        <translation>不是 UTF-8 或带字节顺序标记的 UTF-16 文本文件</translation>
    </message>
    <message>
        <source>Tiled&apos;s JSON cannot hold pictures, so the tiles&apos; are in %1 beside it. The level is whole without them.</source>
        <translation>Tiled 的 JSON 无法包含图片，因此图块图片存放在旁边的 %1 中。没有这些图片，关卡也是完整的。</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>scenery</source>
        <translation>景物</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>money</source>
        <translation>金币</translation>
    </message>
    <message>
        <source>lives</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>allowed towers</source>
        <translation>可用防御塔</translation>
    </message>
    <message>
        <source>town</source>
        <translation>城镇</translation>
    </message>
    <message>
        <source>routes</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>waves</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>An array holds only the tiles. Left out: %1.</source>
        <translation>数组只包含图块。已略去：%1。</translation>
    </message>
    <message>
        <source>the name must end in .ravelin, .tmx, .tmj, .csv, .tsv, .json, .txt or a source file&apos;s extension</source>
        <translation>文件名必须以 .ravelin、.tmx、.tmj、.csv、.tsv、.json、.txt 或源代码文件的扩展名结尾</translation>
    </message>
    <message>
        <source>past the limit of %1 different symbols</source>
        <translation>超出 %1 种不同符号的上限</translation>
    </message>
    <message>
        <source>this is a rule set, not a map: give it with --rules</source>
        <translation>这是规则集，不是地图：请用 --rules 指定</translation>
    </message>
    <message>
        <source>these are waves, not a map: give them with --waves</source>
        <translation>这是波次，不是地图：请用 --waves 指定</translation>
    </message>
    <message>
        <source>no such file, and no shipped level has that id</source>
        <translation>没有此文件，也没有使用该 id 的内置关卡</translation>
    </message>
    <message>
        <source>unknown gids %1: say what they are with --legend &apos;GID=TILE,...&apos;</source>
        <translation>未知的 GID %1：请用 --legend &apos;GID=TILE,...&apos; 说明其含义</translation>
    </message>
    <message>
        <source>unknown symbols %1: say what they are with --legend &apos;SYMBOL=TILE,...&apos;</source>
        <translation>未知的符号 %1：请用 --legend &apos;SYMBOL=TILE,...&apos; 说明其含义</translation>
    </message>
    <message>
        <source>unknown enemy %1</source>
        <translation>未知的敌人 %1</translation>
    </message>
    <message>
        <source>: map it with --enemies &apos;THEIRS=OURS,...&apos; to one of %1</source>
        <translation>：请用 --enemies &apos;THEIRS=OURS,...&apos; 将其对应到 %1 之一</translation>
    </message>
    <message>
        <source>--%1: %2 is not one of %3</source>
        <translation>--%1：%2 不是 %3 之一</translation>
    </message>
    <message>
        <source>Use the waves of a waves.txt file.</source>
        <translation>使用 waves.txt 文件中的波次。</translation>
    </message>
    <message>
        <source>Use a shipped rule set or a *.rules.json file.</source>
        <translation>使用内置规则集或 *.rules.json 文件。</translation>
    </message>
    <message>
        <source>Play the map in this mode.</source>
        <translation>以此模式游玩地图。</translation>
    </message>
    <message>
        <source>Normal unless given.</source>
        <translation>默认为 normal。</translation>
    </message>
    <message>
        <source>The starting money.</source>
        <translation>初始金币。</translation>
    </message>
    <message>
        <source>The starting lives.</source>
        <translation>初始生命。</translation>
    </message>
    <message>
        <source>What the map&apos;s symbols or gids stand for; also space and other.</source>
        <translation>地图中各符号或 GID 的含义；也可用 space 和 other。</translation>
    </message>
    <message>
        <source>What the waves&apos; enemies stand for.</source>
        <translation>波次中各敌人对应的种类。</translation>
    </message>
    <message>
        <source>nested past the limit of %1</source>
        <translation>嵌套超出 %1 层的上限</translation>
    </message>
    <message>
        <source>this list does not say where its rows end: put each row on a line of its own</source>
        <translation>此列表未标明各行在何处结束：请在地图的每一行之后换行</translation>
    </message>
    <message>
        <source>this row has a comma too many or too few</source>
        <translation>此行多了或少了一个逗号</translation>
    </message>
    <message>
        <source>a bracket on this line has no partner</source>
        <translation>此行有括号未配对</translation>
    </message>
    <message>
        <source>a second array begins here, after the one on line %1: keep one in the file</source>
        <translation>继第 %1 行的数组之后，此处出现了第二个数组：文件中请只保留一个</translation>
    </message>
    <message>
        <source>%1: expected THEIRS=OURS at %2</source>
        <translation>%1：%2 处应为 THEIRS=OURS</translation>
    </message>
    <message>
        <source>--legend: %1 is not one of %2</source>
        <translation>--legend：%1 不是 %2 之一</translation>
    </message>
    <message>
        <source>a folder of levels holds 1.tmx, 2.tmx and so on, and this one has none</source>
        <translation>关卡文件夹应包含 1.tmx、2.tmx 等文件，但此文件夹中没有</translation>
    </message>
    <message>
        <source>a save or a replay holds its own level, rules and difficulty: leave out the options that change them</source>
        <translation>存档或回放自带关卡、规则和难度：请去掉更改这些内容的选项</translation>
    </message>
    <message>
        <source>this row has %1 cells, but the others have %2</source>
        <translation>此行有 %1 格，其他行却有 %2 格</translation>
    </message>
    <message>
        <source>the layer&apos;s data is damaged, or is not the %1 tiles that its size calls for</source>
        <translation>图层数据已损坏，或不是其尺寸所需的 %1 个图块</translation>
    </message>
    <message>
        <source>a gid must be a whole number from 0 to %1</source>
        <translation>GID 必须是 0 到 %1 之间的整数</translation>
    </message>
    <message>
        <source>the compression %1 is not zlib, gzip or zstd</source>
        <translation>压缩方式 %1 不是 zlib、gzip 或 zstd</translation>
    </message>
    <message>
        <source>the encoding %1 is not csv or base64</source>
        <translation>编码 %1 不是 csv 或 base64</translation>
    </message>
    <message>
        <source>the map has no tile size</source>
        <translation>地图未指定图块尺寸</translation>
    </message>
    <message>
        <source>this layer lies too far from the map</source>
        <translation>此图层离地图太远</translation>
    </message>
    <message>
        <source>past the limit of %1 cells in all layers</source>
        <translation>所有图层合计超出 %1 格的上限</translation>
    </message>
    <message>
        <source>this layer&apos;s offset is rounded to whole tiles</source>
        <translation>此图层的偏移已取整到整格</translation>
    </message>
    <message>
        <source>tiles of this layer lie off the map, and are left out</source>
        <translation>此图层有图块位于地图之外，已略去</translation>
    </message>
    <message>
        <source>the tileset cannot be read: %1</source>
        <translation>无法读取图块集：%1</translation>
    </message>
    <message>
        <source>this object is left out: only polylines and the town are read</source>
        <translation>已略去此对象：只读取折线和城镇</translation>
    </message>
    <message>
        <source>this object lies more than %1 tiles from the map&apos;s corner</source>
        <translation>此对象距地图角落超过 %1 格</translation>
    </message>
    <message>
        <source>a level has at most one town, a rectangle that lies on the map</source>
        <translation>一个关卡最多有一个城镇，且必须是位于地图内的矩形</translation>
    </message>
    <message>
        <source>this is a Tiled %1, not a map</source>
        <translation>这是 Tiled 的 %1，不是地图</translation>
    </message>
    <message>
        <source>the map is %1; only orthogonal maps can be played</source>
        <translation>此地图为 %1；只能游玩正交地图</translation>
    </message>
    <message>
        <source>%1 is not a usable number</source>
        <translation>%1 不是可用的数字</translation>
    </message>
    <message>
        <source>past the limit of %1 values in one file</source>
        <translation>超出单个文件 %1 个值的上限</translation>
    </message>
    <message>
        <source>not valid XML: %1</source>
        <translation>不是有效的 XML：%1</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>游戏已结束。</translation>
    </message>
    <message>
        <source>Not enough money.</source>
        <translation>金币不足。</translation>
    </message>
    <message>
        <source>That cell is off the map.</source>
        <translation>该格在地图之外。</translation>
    </message>
    <message>
        <source>Towers stand on pads and open field only.</source>
        <translation>防御塔只能建在塔位和空地上。</translation>
    </message>
    <message>
        <source>That cell is not on your half.</source>
        <translation>该格不在你的半场。</translation>
    </message>
    <message>
        <source>A tower already stands there.</source>
        <translation>那里已经有一座塔了。</translation>
    </message>
    <message>
        <source>Nothing is built on a drawn route.</source>
        <translation>绘制的路线上不能建造。</translation>
    </message>
    <message>
        <source>Creatures will surface there.</source>
        <translation>敌人将从那里钻出。</translation>
    </message>
    <message>
        <source>A walker is standing there.</source>
        <translation>那里有地面单位。</translation>
    </message>
    <message>
        <source>That would seal the route.</source>
        <translation>这样会堵死路线。</translation>
    </message>
    <message>
        <source>That would wall in a walker.</source>
        <translation>这样会困住地面单位。</translation>
    </message>
    <message>
        <source>This level does not allow that tower.</source>
        <translation>本关不能使用这种塔。</translation>
    </message>
    <message>
        <source>You have no tower there.</source>
        <translation>那里没有你的塔。</translation>
    </message>
    <message>
        <source>This tower cannot be upgraded further.</source>
        <translation>这座塔无法再升级。</translation>
    </message>
    <message>
        <source>This tower is at its top level: choose a specialisation.</source>
        <translation>这座塔已满级：请选择专精。</translation>
    </message>
    <message>
        <source>This tower cannot take that specialisation now.</source>
        <translation>这座塔目前无法选择该专精。</translation>
    </message>
    <message>
        <source>Towers do not sell under these rules.</source>
        <translation>当前规则下不能出售防御塔。</translation>
    </message>
    <message>
        <source>This tower does not aim.</source>
        <translation>这座塔无需瞄准。</translation>
    </message>
    <message>
        <source>There are no more waves to call.</source>
        <translation>没有可召唤的波次了。</translation>
    </message>
    <message>
        <source>The next wave waits until this one is over.</source>
        <translation>本波结束后才能开始下一波。</translation>
    </message>
    <message>
        <source>Aim it at open ground that enemies can walk on.</source>
        <translation>请对准敌人可通行的开阔地面。</translation>
    </message>
    <message>
        <source>That ability is not ready yet.</source>
        <translation>该技能尚未就绪。</translation>
    </message>
    <message>
        <source>Only a siege has troops.</source>
        <translation>只有攻城战才有部队。</translation>
    </message>
    <message>
        <source>A siege has no endless play.</source>
        <translation>攻城战没有无尽模式。</translation>
    </message>
    <message>
        <source>That kind cannot be sent as a troop.</source>
        <translation>该单位不能作为部队派出。</translation>
    </message>
    <message>
        <source>The barracks cannot hold that many.</source>
        <translation>兵营容纳不下这么多部队。</translation>
    </message>
    <message>
        <source>Troops cannot reach that cell.</source>
        <translation>部队无法到达该格。</translation>
    </message>
    <message>
        <source>No troops are gathering.</source>
        <translation>没有正在集结的部队。</translation>
    </message>
    <message>
        <source>the game&apos;s %1 does not fit its level and rules</source>
        <translation>游戏的 %1 与其关卡和规则不符</translation>
    </message>
    <message>
        <source>a generated level is at least %1 × %2 cells</source>
        <translation>生成的关卡至少为 %1 × %2 格</translation>
    </message>
    <message>
        <source>A road level from seed %1. Hold the bends, and let nothing through.</source>
        <translation>由种子 %1 生成的道路关卡。守住弯道，一个也别放过。</translation>
    </message>
    <message>
        <source>A maze level from seed %1. Wall the field and make them walk.</source>
        <translation>由种子 %1 生成的迷宫关卡。在空地上筑墙，让敌人绕个够。</translation>
    </message>
    <message>
        <source>A town level from seed %1. They tunnel up on every side.</source>
        <translation>由种子 %1 生成的城镇关卡。敌人会从四面八方钻出。</translation>
    </message>
    <message>
        <source>A siege level from seed %1. Bring the other castle down.</source>
        <translation>由种子 %1 生成的攻城关卡。攻陷对方的城堡。</translation>
    </message>
    <message>
        <source>only a siege has an opponent, and every siege has one</source>
        <translation>只有攻城战才有对手，且每场攻城战都必须有对手</translation>
    </message>
    <message>
        <source>this order is written %1</source>
        <translation>此指令的写法为 %1</translation>
    </message>
    <message>
        <source>the tick</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>the game&apos;s history does not fit the game</source>
        <translation>游戏的历史记录与游戏不符</translation>
    </message>
    <message>
        <source>the town lies outside the map</source>
        <translation>城镇位于地图之外</translation>
    </message>
    <message>
        <source>The level has no start.</source>
        <translation>关卡没有起点。</translation>
    </message>
    <message>
        <source>The level has no start, and no cell outside the exclusion zone reaches the town.</source>
        <translation>关卡没有起点，且禁区外没有任何格子能通往城镇。</translation>
    </message>
    <message>
        <source>The level has no end.</source>
        <translation>关卡没有终点。</translation>
    </message>
    <message>
        <source>The road is cut: the start at %1,%2 reaches no goal.</source>
        <translation>道路中断：位于 %1,%2 的起点无法通往任何目标。</translation>
    </message>
    <message>
        <source>The route from %1,%2 never crosses the map.</source>
        <translation>从 %1,%2 出发的路线没有经过地图。</translation>
    </message>
    <message>
        <source>The start at %1,%2 lies in the exclusion zone.</source>
        <translation>位于 %1,%2 的起点在禁区内。</translation>
    </message>
    <message>
        <source>A siege has two castles, and no town or drawn route.</source>
        <translation>攻城战须有两座城堡，且不能有城镇或绘制的路线。</translation>
    </message>
    <message>
        <source>The rule set has no troops to send in a siege.</source>
        <translation>规则集中没有可在攻城战中派出的部队。</translation>
    </message>
    <message>
        <source>The castle at %1,%2 does not reach the other side.</source>
        <translation>位于 %1,%2 的城堡无法通往对方。</translation>
    </message>
    <message>
        <source>Neither the level nor its rule set has any waves.</source>
        <translation>关卡及其规则集都没有任何波次。</translation>
    </message>
    <message>
        <source>Wave %1 has an unknown enemy, %2.</source>
        <translation>第 %1 波含有未知的敌人 %2。</translation>
    </message>
    <message>
        <source>Wave %1 uses start %2, but the level has only %3.</source>
        <translation>第 %1 波使用了起点 %2，但关卡只有 %3 个起点。</translation>
    </message>
    <message>
        <source>The allowed tower %1 is not in the rule set.</source>
        <translation>可用防御塔 %1 不在规则集中。</translation>
    </message>
    <message>
        <source>There is nowhere to build a tower.</source>
        <translation>没有可以建塔的地方。</translation>
    </message>
    <message>
        <source>The pad at %1,%2 lies on a drawn route.</source>
        <translation>位于 %1,%2 的塔位在绘制的路线上。</translation>
    </message>
    <message>
        <source>The pad at %1,%2 reaches nothing.</source>
        <translation>位于 %1,%2 的塔位打不到任何目标。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>熟手</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>城镇</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>攻城</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln wave(s)</source>
        <translation>
            <numerusform>%1 · %Ln 波</numerusform>
        </translation>
    </message>
    <message>
        <source>a route needs at least two points</source>
        <translation>路线至少需要两个点</translation>
    </message>
    <message>
        <source>a route lies within %1 tiles of the map&apos;s corner, and is at most %2 long</source>
        <translation>路线须在距地图角落 %1 格以内，且长度不超过 %2</translation>
    </message>
    <message>
        <source>this row has %1 cells, but the first row has %2</source>
        <translation>此行有 %1 格，第一行却有 %2 格</translation>
    </message>
    <message>
        <source>%1 in column %2 is not a tile code (0, or 2 to 12)</source>
        <translation>第 %2 列的 %1 不是图块代码（0 或 2 到 12）</translation>
    </message>
    <message>
        <source>the map has no cells</source>
        <translation>地图没有任何格子</translation>
    </message>
    <message>
        <source>the map is past the limit of %1 × %1 cells</source>
        <translation>地图超出 %1 × %1 格的上限</translation>
    </message>
    <message>
        <source>a rock covers one cell: no radius</source>
        <translation>岩石只占一格：不能有 radius</translation>
    </message>
    <message>
        <source>the tile must be water, lava or rock</source>
        <translation>图块必须是 water、lava 或 rock</translation>
    </message>
    <message>
        <source>an ability has either &quot;airstrike&quot; or &quot;terrain&quot;</source>
        <translation>技能必须有 &quot;airstrike&quot; 或 &quot;terrain&quot;，且只能有其一</translation>
    </message>
    <message>
        <source>the look %1 is not one of %2</source>
        <translation>外观 %1 不是 %2 之一</translation>
    </message>
    <message>
        <source>the id %1 must be up to 40 lower-case letters, digits, - or _, and begin with a letter</source>
        <translation>id %1 须以字母开头，由至多 40 个小写字母、数字、- 或 _ 组成</translation>
    </message>
    <message>
        <source>the enemy %1 lets out %2, which is not an enemy</source>
        <translation>敌人 %1 会放出 %2，但后者不是敌人</translation>
    </message>
    <message>
        <source>the enemy %1 splits into itself, or into more than %2 others</source>
        <translation>敌人 %1 会分裂出自身，或分裂出超过 %2 个其他敌人</translation>
    </message>
    <message>
        <source>past the limit of %1 kinds in one list</source>
        <translation>超出单个列表 %1 种的上限</translation>
    </message>
    <message>
        <source>the id %1 is used twice</source>
        <translation>id %1 重复使用</translation>
    </message>
    <message>
        <source>a tower has from 1 to %1 levels</source>
        <translation>防御塔须有 1 到 %1 个等级</translation>
    </message>
    <message>
        <source>a tower has at most %1 specialisations</source>
        <translation>防御塔最多有 %1 种专精</translation>
    </message>
    <message>
        <source>&quot;least&quot; is more than &quot;most&quot;</source>
        <translation>&quot;least&quot; 大于 &quot;most&quot;</translation>
    </message>
    <message>
        <source>past the limit of %1 waves</source>
        <translation>超出 %1 波的上限</translation>
    </message>
    <message>
        <source>wave %1 goes past the limit of %2 enemies</source>
        <translation>第 %1 波超出 %2 个敌人的上限</translation>
    </message>
    <message>
        <source>the columns must be wave, event, count, enemy and the interval in milliseconds</source>
        <translation>各列必须依次为波次、事件、数量、敌人和间隔（毫秒）</translation>
    </message>
    <message>
        <source>this line is no event, and is taken for a title</source>
        <translation>此行不是事件，已视为标题</translation>
    </message>
    <message>
        <source>expected &quot;spawn&quot; or &quot;delay&quot; after the wave, not %1</source>
        <translation>波次之后应为 &quot;spawn&quot; 或 &quot;delay&quot;，而不是 %1</translation>
    </message>
    <message>
        <source>a delay is written wave,delay,ms</source>
        <translation>延迟的写法为：波次,delay,毫秒</translation>
    </message>
    <message>
        <source>the delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>a spawn is written wave,spawn,count,enemy,interval-ms[,start]</source>
        <translation>出怪的写法为：波次,spawn,数量,敌人,间隔毫秒[,起点]</translation>
    </message>
    <message>
        <source>the count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>the interval</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>the wave</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>no line here is a spawn or a delay</source>
        <translation>这里没有任何一行是 spawn 或 delay</translation>
    </message>
    <message>
        <source>the waves are not numbered 1, 2, 3: wave %1 is played as wave %2</source>
        <translation>波次未按 1、2、3 编号：第 %1 波将作为第 %2 波进行</translation>
    </message>
    <message>
        <source>the file is damaged or cut short</source>
        <translation>文件已损坏或不完整</translation>
    </message>
    <message>
        <source>not a Ravelin save or replay, or damaged at its start</source>
        <translation>不是 Ravelin 的存档或回放，或文件开头已损坏</translation>
    </message>
    <message>
        <source>the file is damaged: its checksum does not match</source>
        <translation>文件已损坏：校验和不匹配</translation>
    </message>
    <message>
        <source>the file is past the limit of %1 MiB</source>
        <translation>文件超出 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>not a regular file</source>
        <translation>不是常规文件</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>没有此文件</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>expected a file of format %1, not %2</source>
        <translation>文件格式应为 %1，而不是 %2</translation>
    </message>
    <message>
        <source>the version must be a whole number from 1</source>
        <translation>版本必须是不小于 1 的整数</translation>
    </message>
    <message>
        <source>written by a newer release of Ravelin (format version %1; this release reads up to %2)</source>
        <translation>由较新版本的 Ravelin 写入（格式版本为 %1；当前版本最高支持 %2）</translation>
    </message>
    <message>
        <source>the field %1 is given twice</source>
        <translation>字段 %1 出现了两次</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>%1 is not a shipped rule set: they are %2</source>
        <translation>%1 不是内置规则集：内置的有 %2</translation>
    </message>
    <message>
        <source>the rule sets extend each other in a circle, or more than %1 deep</source>
        <translation>规则集循环继承，或继承超过 %1 层</translation>
    </message>
    <message>
        <source>a siege has no waves to balance</source>
        <translation>攻城战没有可平衡的波次</translation>
    </message>
    <message>
        <source>Wave %1 is a spike: it takes far more lives than those before it.</source>
        <translation>第 %1 波难度陡增：扣除的生命远多于之前各波。</translation>
    </message>
    <message>
        <source>%1 alone wins.</source>
        <translation>只用%1就能获胜。</translation>
    </message>
    <message>
        <source>No winning game used the pad at %1,%2.</source>
        <translation>没有任何胜局用到位于 %1,%2 的塔位。</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1必须是 %2 到 %3 之间的整数，不能是 %4</translation>
    </message>
    <message>
        <source>The rule set has no tower %1.</source>
        <translation>规则集中没有防御塔 %1。</translation>
    </message>
    <message>
        <source>the choice</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>The rule set has no ability %1.</source>
        <translation>规则集中没有技能 %1。</translation>
    </message>
    <message>
        <source>The rule set has no enemy %1.</source>
        <translation>规则集中没有敌人 %1。</translation>
    </message>
    <message>
        <source>chapter %1</source>
        <translation>第 %1 章</translation>
    </message>
    <message>
        <source>The expert wins every level on every difficulty.</source>
        <translation>专家在所有难度下都能赢得每个关卡。</translation>
    </message>
    <message>
        <source>Three clearly different builds win each level.</source>
        <translation>每个关卡都有三种明显不同的制胜布局。</translation>
    </message>
    <message>
        <source>In the second half no kind of tower wins alone.</source>
        <translation>后半程没有任何一种塔能单独取胜。</translation>
    </message>
    <message>
        <source>Every tower and specialisation is in some best game.</source>
        <translation>每种塔和专精都出现在某场最佳对局中。</translation>
    </message>
    <message>
        <source>The novice wins the first levels on easy.</source>
        <translation>新手能在简单难度下赢得最初的关卡。</translation>
    </message>
    <message>
        <source>The novice loses the last levels on hard.</source>
        <translation>新手会在困难难度下输掉最后的关卡。</translation>
    </message>
    <message>
        <source>Difficulty rises without spikes.</source>
        <translation>难度平稳上升。</translation>
    </message>
    <message>
        <source>A loss is gradual.</source>
        <translation>失败是逐步发生的。</translation>
    </message>
    <message>
        <source>Each enemy first comes alone and in small numbers.</source>
        <translation>每种敌人首次都单独且少量出现。</translation>
    </message>
    <message>
        <source>cannot be written: there is no room for a temporary file</source>
        <translation>无法写入：没有空间存放临时文件</translation>
    </message>
    <message>
        <source>is damaged, and cannot be set aside: %1</source>
        <translation>已损坏，且无法另行保留：%1</translation>
    </message>
    <message>
        <source>the tilesets and templates, counted each time they are used, are past the limit of %1 MiB</source>
        <translation>图块集和模板（每使用一次计一次）超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>the routes together are past the limit of %1 tiles</source>
        <translation>路线总长超过了 %1 格的上限</translation>
    </message>
    <message>
        <source>%1 is on another machine: name it by a relative path</source>
        <translation>%1 位于另一台计算机上：请使用相对路径</translation>
    </message>
    <message>
        <source>It is damaged and has no whole backup, so the campaign starts afresh. It is kept as %1.</source>
        <translation>文件已损坏，且没有完好的备份，因此战役将重新开始。现保留为 %1。</translation>
    </message>
    <message>
        <source>Numbers and pace alone do not get there. Try other kinds of enemy, or change the money or the places to build.</source>
        <translation>仅调整数量和节奏无法达到目标。请尝试其他种类的敌人，或更改金币或可建造的位置。</translation>
    </message>
</context>
<context>
    <name>ravelin::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>小地图</translation>
    </message>
</context>
<context>
    <name>ravelin::Notice</name>
    <message>
        <source>…and %1 more.</source>
        <translation>……另有 %1 项。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>ravelin::OfferCard</name>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>第 %1 波</translation>
    </message>
</context>
<context>
    <name>ravelin::OfferGrid</name>
    <message>
        <source>Shift-click sends five.</source>
        <translation>按住 Shift 点击可派出五个。</translation>
    </message>
</context>
<context>
    <name>ravelin::PauseMenu</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation>图鉴</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>战役</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>主菜单</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>ravelin::PlayScreen</name>
    <message>
        <source>Fit the map (%1). The wheel zooms; dragging pans.</source>
        <translation>显示全图（%1）。滚轮缩放，拖动平移。</translation>
    </message>
    <message>
        <source>Show the distance map (%1)</source>
        <translation>显示距离图（%1）</translation>
    </message>
    <message>
        <source>Wound back to before your last order. %1 plays on; the timeline leads forward again.</source>
        <translation>已回溯到上一条指令之前。按 %1 继续；拖动时间轴可再次前进。</translation>
    </message>
    <message>
        <source>The last wave</source>
        <translation>最后一波</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>第 %1 波</translation>
    </message>
    <message>
        <source>Turned back three times, a walker now climbs over towers.</source>
        <translation>有地面单位被迫折返三次，现在会翻越防御塔。</translation>
    </message>
    <message>
        <source>The rest of the wall was not built.</source>
        <translation>墙的其余部分未建造。</translation>
    </message>
</context>
<context>
    <name>ravelin::PlayTool</name>
    <message>
        <source>This tower comes with wave %1.</source>
        <translation>这座塔将在第 %1 波解锁。</translation>
    </message>
</context>
<context>
    <name>ravelin::PlaytestPanel</name>
    <message>
        <source>Starting lives left</source>
        <translation>初始生命剩余量</translation>
    </message>
    <message>
        <source>Watch a win</source>
        <translation>观看胜局</translation>
    </message>
    <message>
        <source>Balance waves…</source>
        <translation>平衡波次…</translation>
    </message>
    <message>
        <source>This level cannot be played yet</source>
        <translation>此关卡还无法游玩</translation>
    </message>
    <message>
        <source>Balance the waves</source>
        <translation>平衡波次</translation>
    </message>
    <message>
        <source>The waves are rescaled until the bots&apos; results fit.
Easy: a novice usually wins.
Normal: an average player usually wins, and a novice does not.
Hard: only an expert usually wins.</source>
        <translation>反复调整波次强度，直到电脑的战绩符合目标。
简单：新手通常能赢。
普通：熟手通常能赢，新手则不能。
困难：通常只有高手能赢。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The waves already fit, so there is nothing to change.</source>
        <translation>波次已符合目标，无需更改。</translation>
    </message>
    <message>
        <source>Balanced waves</source>
        <translation>平衡后的波次</translation>
    </message>
    <message>
        <source>The nearest waves that were found</source>
        <translation>找到的最接近的波次</translation>
    </message>
    <message>
        <source>Health of each wave: before (dashed) and after</source>
        <translation>每波血量：调整前（虚线）与调整后</translation>
    </message>
    <message>
        <source>Lives, before</source>
        <translation>生命（调整前）</translation>
    </message>
    <message>
        <source>Lives, after</source>
        <translation>生命（调整后）</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>No win yet</source>
        <translation>尚无胜局</translation>
    </message>
    <message>
        <source>No win found</source>
        <translation>未找到胜局</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>可通关</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>试玩测试</translation>
    </message>
    <message>
        <source>Balancing…</source>
        <translation>正在平衡…</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>正在试玩…</translation>
    </message>
    <message>
        <source>Can it be won?</source>
        <translation>能通关吗？</translation>
    </message>
    <message>
        <source>Bots of three skills play your level.</source>
        <translation>由三种水平的电脑试玩你的关卡。</translation>
    </message>
    <message>
        <source>Stale: the level has changed since.</source>
        <translation>已过时：关卡此后有改动。</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s) on normal.</source>
        <translation>
            <numerusform>基于普通难度下的 %Ln 局游戏。</numerusform>
        </translation>
    </message>
    <message>
        <source>Esc or an edit stops it.</source>
        <translation>按 Esc 或进行编辑即可停止。</translation>
    </message>
</context>
<context>
    <name>ravelin::Playtester</name>
    <message>
        <source>Balancing has stopped, because the level was edited.</source>
        <translation>关卡已被编辑，平衡已中止。</translation>
    </message>
</context>
<context>
    <name>ravelin::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>None. F5 plays the level.</source>
        <translation>没有问题。按 F5 试玩关卡。</translation>
    </message>
</context>
<context>
    <name>ravelin::PropertiesSheet</name>
    <message>
        <source>Level properties</source>
        <translation>关卡属性</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Biome</source>
        <translation>地貌</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>草原</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>沙漠</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪地</translation>
    </message>
    <message>
        <source>Volcanic</source>
        <translation>火山</translation>
    </message>
    <message>
        <source>Scenery seed</source>
        <translation>景物种子</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>防守</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>攻城</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>金币</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Allowed towers</source>
        <translation>可用防御塔</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>As in the rule set</source>
        <translation>沿用规则集</translation>
    </message>
    <message>
        <source>The level&apos;s own</source>
        <translation>关卡自带</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>从文件选择…</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>规则集</translation>
    </message>
    <message>
        <source>Use a rule set</source>
        <translation>使用规则集</translation>
    </message>
    <message>
        <source>Rule sets (*.json)</source>
        <translation>规则集 (*.json)</translation>
    </message>
    <message>
        <source>This rule set cannot be used</source>
        <translation>无法使用此规则集</translation>
    </message>
</context>
<context>
    <name>ravelin::ResultScreen</name>
    <message>
        <source>Victory</source>
        <translation>胜利</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>The campaign is won, and the frontier is safe.</source>
        <translation>战役告捷，边疆重归安宁。</translation>
    </message>
    <message>
        <source>Without a rewind</source>
        <translation>未使用回溯</translation>
    </message>
    <message>
        <source>Your best so far</source>
        <translation>个人最佳成绩</translation>
    </message>
    <message numerus="yes">
        <source>Keep %Ln life(s) for another star</source>
        <translation>
            <numerusform>保住 %Ln 点生命可再得一颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Play on, endlessly</source>
        <translation>继续无尽模式</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>回溯</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>战役</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>主菜单</translation>
    </message>
    <message>
        <source>The rival&apos;s castle has fallen.</source>
        <translation>对手的城堡已陷落。</translation>
    </message>
    <message>
        <source>Your castle has fallen.</source>
        <translation>你的城堡已陷落。</translation>
    </message>
    <message>
        <source>You held out to the end of wave %1.</source>
        <translation>你坚守到了第 %1 波结束。</translation>
    </message>
    <message>
        <source>The defence fell in wave %1.</source>
        <translation>防线在第 %1 波失守。</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Your castle</source>
        <translation>我方城堡</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>The rival&apos;s</source>
        <translation>敌方城堡</translation>
    </message>
    <message>
        <source>Got through</source>
        <translation>漏怪</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>击杀</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
</context>
<context>
    <name>ravelin::RoadTool</name>
    <message>
        <source>No road can reach that cell.</source>
        <translation>道路无法通到该格。</translation>
    </message>
    <message>
        <source>Lay a road</source>
        <translation>铺路</translation>
    </message>
</context>
<context>
    <name>ravelin::RouteTool</name>
    <message>
        <source>Edit a route</source>
        <translation>编辑路线</translation>
    </message>
    <message>
        <source>Draw a route</source>
        <translation>绘制路线</translation>
    </message>
    <message>
        <source>Remove a route</source>
        <translation>移除路线</translation>
    </message>
</context>
<context>
    <name>ravelin::SaveList</name>
    <message>
        <source>★ Won without a rewind</source>
        <translation>★ 无回溯获胜</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜利</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Lost in wave %1</source>
        <translation>在第 %1 波失败</translation>
    </message>
    <message>
        <source>Wave %1 of %2</source>
        <translation>第 %1 波，共 %2 波</translation>
    </message>
    <message>
        <source>%1 · Lives %2 · Money %3</source>
        <translation>%1 · 生命 %2 · 金币 %3</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>存档</translation>
    </message>
    <message>
        <source>It is damaged, but has a backup to load.</source>
        <translation>已损坏，但可载入备份。</translation>
    </message>
</context>
<context>
    <name>ravelin::SaveSheet</name>
    <message>
        <source>Save the game</source>
        <translation>保存游戏</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>ravelin::Selection</name>
    <message>
        <source>Move tiles</source>
        <translation>移动图块</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
</context>
<context>
    <name>ravelin::Settings</name>
    <message>
        <source>Your settings were damaged</source>
        <translation>你的设置已损坏</translation>
    </message>
    <message>
        <source>Those that could be read are in use. The damaged file is kept as %1.</source>
        <translation>已采用可读取的部分。损坏的文件保留为 %1。</translation>
    </message>
    <message>
        <source>Your settings cannot be read</source>
        <translation>无法读取你的设置</translation>
    </message>
    <message>
        <source>Your settings were not saved</source>
        <translation>设置未能保存</translation>
    </message>
</context>
<context>
    <name>ravelin::SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Interface scale</source>
        <translation>界面缩放</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Hints in play</source>
        <translation>游戏内提示</translation>
    </message>
    <message>
        <source>Turning them off and on again shows them all anew.</source>
        <translation>关闭后再开启，即可重新显示所有提示。</translation>
    </message>
    <message>
        <source>All effects</source>
        <translation>全部特效</translation>
    </message>
    <message>
        <source>Post effects</source>
        <translation>后期特效</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>泛光</translation>
    </message>
    <message>
        <source>Tone mapping</source>
        <translation>色调映射</translation>
    </message>
    <message>
        <source>Chromatic aberration</source>
        <translation>色差</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>画质</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Comfort</source>
        <translation>舒适度</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>减少动态效果</translation>
    </message>
    <message>
        <source>Colour-blind palette</source>
        <translation>色盲友好配色</translation>
    </message>
    <message>
        <source>The machines came to party</source>
        <translation>机器们来开派对了</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>秘密</translation>
    </message>
    <message>
        <source>Something is hiding here</source>
        <translation>这里藏着什么东西</translation>
    </message>
</context>
<context>
    <name>ravelin::ShopDialog</name>
    <message>
        <source>Build a tower</source>
        <translation>建造防御塔</translation>
    </message>
    <message>
        <source>Point at one to see its range.</source>
        <translation>指向一座塔可查看其射程。</translation>
    </message>
</context>
<context>
    <name>ravelin::SkillResults</name>
    <message>
        <source>wins %1%</source>
        <translation>胜率 %1%</translation>
    </message>
    <message>
        <source>%1 · falls in %2</source>
        <translation>%1 · 止步第 %2 波</translation>
    </message>
</context>
<context>
    <name>ravelin::StarRow</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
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
        <translation>我方城堡</translation>
    </message>
    <message>
        <source>The rival&apos;s castle</source>
        <translation>敌方城堡</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>金币</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Save, load or leave (Esc)</source>
        <translation>保存、读取或离开（Esc）</translation>
    </message>
    <message>
        <source>Pause (%1)</source>
        <translation>暂停（%1）</translation>
    </message>
    <message>
        <source>Speed: %1 is faster, %2 is slower</source>
        <translation>速度：%1 加速，%2 减速</translation>
    </message>
    <message>
        <source>Winner!</source>
        <translation>胜利！</translation>
    </message>
    <message>
        <source>Defeated</source>
        <translation>战败</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>放置中</translation>
    </message>
    <message>
        <source>Awaiting start</source>
        <translation>等待开始</translation>
    </message>
    <message>
        <source>Wave in progress</source>
        <translation>波次进行中</translation>
    </message>
    <message>
        <source>Troops at %1</source>
        <translation>部队强度 %1</translation>
    </message>
    <message>
        <source>Siege in progress</source>
        <translation>攻城进行中</translation>
    </message>
    <message>
        <source>+%1/s</source>
        <translation>+%1/秒</translation>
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
        <translation>已暂停</translation>
    </message>
</context>
<context>
    <name>ravelin::StrokeTool</name>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Paint: %1</source>
        <translation>绘制：%1</translation>
    </message>
</context>
<context>
    <name>ravelin::TileModel</name>
    <message>
        <source>%1 is not a tile code. They are 0, and 2 to 12.</source>
        <translation>%1 不是图块代码。有效代码为 0 和 2 到 12。</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Buildable</source>
        <translation>塔位</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>End</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>泥地</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水域</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>熔岩</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>森林</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
</context>
<context>
    <name>ravelin::TilePalette</name>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>代码 %1</translation>
    </message>
    <message>
        <source>Walk weight %1</source>
        <translation>通行代价 %1</translation>
    </message>
    <message>
        <source>Nothing walks here</source>
        <translation>不可通行</translation>
    </message>
    <message>
        <source>Towers can stand here</source>
        <translation>可建造防御塔</translation>
    </message>
</context>
<context>
    <name>ravelin::TimelineBar</name>
    <message>
        <source>Take over from here</source>
        <translation>从这里接管</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>This release plays differently from the record, first seen at %1. It is put back on course at each wave.</source>
        <translation>当前版本的运行结果与记录不一致，最早出现在 %1。每波开始时会自动校正。</translation>
    </message>
    <message>
        <source>Drag to any moment</source>
        <translation>拖动到任意时刻</translation>
    </message>
    <message>
        <source>%1 plays on from here, and forgets what came later</source>
        <translation>按 %1 从这里继续，之后的进程将被舍弃</translation>
    </message>
    <message>
        <source>Drag back to any moment and play on from there · %1 takes back an order</source>
        <translation>拖回任意时刻即可从那里继续 · %1 撤回指令</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
</context>
<context>
    <name>ravelin::ToolBox</name>
    <message>
        <source>Drag to paint. Shift draws a line. A right click picks the tile.</source>
        <translation>拖动以绘制。Shift 画直线。右键单击吸取图块。</translation>
    </message>
    <message>
        <source>Drag out a line.</source>
        <translation>拖出一条直线。</translation>
    </message>
    <message>
        <source>Drag out a rectangle. With Shift, only its outline.</source>
        <translation>拖出一个矩形。按住 Shift 只画边框。</translation>
    </message>
    <message>
        <source>Click to fill a region.</source>
        <translation>点击以填充区域。</translation>
    </message>
    <message>
        <source>Drag to erase to ground. Shift draws a line.</source>
        <translation>拖动以擦除为地面。Shift 画直线。</translation>
    </message>
    <message>
        <source>Click where the road begins, then where it ends.</source>
        <translation>先点击道路的起点，再点击终点。</translation>
    </message>
    <message>
        <source>Drag to select, and drag the selection to move it. Shift adds.</source>
        <translation>拖动以选择，拖动选区可移动。Shift 加选。</translation>
    </message>
    <message>
        <source>Click to select a region, and drag it to move it. Shift adds.</source>
        <translation>点击以选择区域，拖动可移动。Shift 加选。</translation>
    </message>
    <message>
        <source>Click point by point; Enter ends. Drag a point or a line. A right click removes it.</source>
        <translation>逐点点击，按 Enter 结束。可拖动点或线段，右键单击可将其移除。</translation>
    </message>
    <message>
        <source>Drag out a town. The wheel resizes it, and with the right button held, its zone.</source>
        <translation>拖出一个城镇。滚轮调整其大小，按住右键时则调整其禁区。</translation>
    </message>
</context>
<context>
    <name>ravelin::ToolStrip</name>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Lay a road</source>
        <translation>铺路</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>魔棒</translation>
    </message>
    <message>
        <source>Draw a route</source>
        <translation>绘制路线</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>城镇</translation>
    </message>
    <message>
        <source>Size </source>
        <translation>大小 </translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>画笔大小</translation>
    </message>
    <message>
        <source>Brush size ([ and ])</source>
        <translation>画笔大小（[ 和 ]）</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>增大画笔</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>缩小画笔</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>无对称</translation>
    </message>
    <message>
        <source>Mirror left and right</source>
        <translation>左右镜像</translation>
    </message>
    <message>
        <source>Mirror top and bottom</source>
        <translation>上下镜像</translation>
    </message>
    <message>
        <source>Mirror both ways</source>
        <translation>双向镜像</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>旋转 180°</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>旋转 90°</translation>
    </message>
</context>
<context>
    <name>ravelin::TownPanel</name>
    <message>
        <source>The goal is a town</source>
        <translation>以城镇为目标</translation>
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
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>禁区</translation>
    </message>
    <message>
        <source>Place the town</source>
        <translation>放置城镇</translation>
    </message>
    <message>
        <source>Remove the town</source>
        <translation>移除城镇</translation>
    </message>
    <message>
        <source>Change the town</source>
        <translation>修改城镇</translation>
    </message>
</context>
<context>
    <name>ravelin::TownTool</name>
    <message>
        <source>Move the town</source>
        <translation>移动城镇</translation>
    </message>
    <message>
        <source>Place the town</source>
        <translation>放置城镇</translation>
    </message>
    <message>
        <source>Resize the exclusion zone</source>
        <translation>调整禁区大小</translation>
    </message>
    <message>
        <source>Resize the town</source>
        <translation>调整城镇大小</translation>
    </message>
</context>
<context>
    <name>ravelin::UpgradeDialog</name>
    <message>
        <source>Level %1 of %2</source>
        <translation>等级 %1/%2</translation>
    </message>
    <message>
        <source>First</source>
        <translation>最前</translation>
    </message>
    <message>
        <source>Fires on the enemy nearest its goal</source>
        <translation>攻击离终点最近的敌人</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>最后</translation>
    </message>
    <message>
        <source>Fires on the enemy furthest from its goal</source>
        <translation>攻击离终点最远的敌人</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Fires on the enemy nearest the tower</source>
        <translation>攻击离塔最近的敌人</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>最强</translation>
    </message>
    <message>
        <source>Fires on the enemy with the most health</source>
        <translation>攻击血量最高的敌人</translation>
    </message>
    <message>
        <source>Weakest</source>
        <translation>最弱</translation>
    </message>
    <message>
        <source>Fires on the enemy with the least health</source>
        <translation>攻击血量最低的敌人</translation>
    </message>
    <message>
        <source>Upgrade · %1</source>
        <translation>升级 · %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 earned</source>
        <translation>已赚取 %1</translation>
    </message>
    <message>
        <source>Lives given: %1</source>
        <translation>已增加生命：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln kill(s) · %1 damage dealt</source>
        <translation>
            <numerusform>击杀 %Ln · 造成伤害 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Sell · %1</source>
        <translation>出售 · %1</translation>
    </message>
</context>
<context>
    <name>ravelin::WaitNote</name>
    <message>
        <source>One moment…</source>
        <translation>请稍候…</translation>
    </message>
</context>
<context>
    <name>ravelin::WaveChart</name>
    <message>
        <source>Health and income of each wave</source>
        <translation>每波的血量与收入</translation>
    </message>
    <message>
        <source>Health is drawn on a square-root scale, so that early waves show.</source>
        <translation>血量按平方根比例绘制，以便看清前期波次。</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>第 %1 波</translation>
    </message>
    <message>
        <source>Each wave</source>
        <translation>各波</translation>
    </message>
    <message>
        <source>▮ Health %1</source>
        <translation>▮ 血量 %1</translation>
    </message>
    <message>
        <source>▮ Health</source>
        <translation>▮ 血量</translation>
    </message>
    <message>
        <source>— Income %1</source>
        <translation>— 收入 %1</translation>
    </message>
    <message>
        <source>— Income</source>
        <translation>— 收入</translation>
    </message>
</context>
<context>
    <name>ravelin::WaveModel</name>
    <message>
        <source>Edit wave %1</source>
        <translation>编辑第 %1 波</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 毫秒</translation>
    </message>
    <message>
        <source>By turns</source>
        <translation>轮流</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>起点 %1</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>出怪</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
</context>
<context>
    <name>ravelin::WavePanel</name>
    <message>
        <source>Copy them here to edit</source>
        <translation>复制到此处以编辑</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Add a wave after this one</source>
        <translation>在此波之后添加一波</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>出怪</translation>
    </message>
    <message>
        <source>Add a spawn to this wave</source>
        <translation>为此波添加出怪事件</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Add a delay to this wave</source>
        <translation>为此波添加延迟</translation>
    </message>
    <message>
        <source>Duplicate the selected events, or the wave if all of it is selected</source>
        <translation>创建所选事件的副本；若选中整波，则创建整波的副本</translation>
    </message>
    <message>
        <source>Move the event up, or the wave if all of it is selected</source>
        <translation>上移事件；若选中整波，则上移整波</translation>
    </message>
    <message>
        <source>Move the event down, or the wave if all of it is selected</source>
        <translation>下移事件；若选中整波，则下移整波</translation>
    </message>
    <message>
        <source>Remove the selected events</source>
        <translation>移除所选事件</translation>
    </message>
    <message>
        <source>Fill a range of waves by a growth rule</source>
        <translation>按增长规则批量填充波次</translation>
    </message>
    <message>
        <source>Copy the rule set&apos;s waves</source>
        <translation>复制规则集的波次</translation>
    </message>
    <message>
        <source>Add a wave</source>
        <translation>添加波次</translation>
    </message>
    <message>
        <source>Add an event</source>
        <translation>添加事件</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>调整顺序</translation>
    </message>
    <message>
        <source>Remove events</source>
        <translation>移除事件</translation>
    </message>
    <message>
        <source>A siege has no waves: the rival sends troops.</source>
        <translation>攻城战没有波次：由对手派出部队。</translation>
    </message>
    <message>
        <source>With no waves of its own, the level plays its rule set&apos;s %1.</source>
        <translation>关卡没有自己的波次，将使用规则集中的 %1 波。</translation>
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
        <translation>没有更多波次</translation>
    </message>
    <message>
        <source>No enemies</source>
        <translation>没有敌人</translation>
    </message>
</context>
<context>
    <name>ravelin::WaveTable</name>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>Wave events</source>
        <translation>波次事件</translation>
    </message>
</context>
<context>
    <name>ravelin::Widgets</name>
    <message>
        <source>%1M</source>
        <comment>millions</comment>
        <translation>%1M</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
</TS>
