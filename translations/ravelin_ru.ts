<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>data</name>
    <message>
        <source>Cinder Keep</source>
        <translation>Пепельная твердыня</translation>
    </message>
    <message>
        <source>Two castles in a ring of fire. Build, send troops, and bring the other one down.</source>
        <translation>Два замка в огненном кольце. Стройте, шлите войска и сокрушите соперника.</translation>
    </message>
    <message>
        <source>Frosthollow</source>
        <translation>Морозный Лог</translation>
    </message>
    <message>
        <source>Long Meadow</source>
        <translation>Долгий луг</translation>
    </message>
    <message>
        <source>Mill Road</source>
        <translation>Дорога к мельнице</translation>
    </message>
    <message>
        <source>Machines are on the road to the old mill. Hold the keep through forty waves.</source>
        <translation>Машины идут к старой мельнице. Удержите крепость все сорок волн.</translation>
    </message>
    <message>
        <source>Serpent Dunes</source>
        <translation>Змеиные дюны</translation>
    </message>
    <message>
        <source>Slicers race along a road that loops over itself. Tanks neither upgrade nor sell.</source>
        <translation>Резаки мчатся по дороге, свитой в петли. Танки нельзя ни улучшить, ни продать.</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Танк</translation>
    </message>
    <message>
        <source>One shot a second at short range.</source>
        <translation>Бьёт недалеко, раз в секунду.</translation>
    </message>
    <message>
        <source>Super tank</source>
        <translation>Супертанк</translation>
    </message>
    <message>
        <source>Twice as fast, three times as hard, and further.</source>
        <translation>Вдвое быстрее, втрое мощнее и бьёт дальше.</translation>
    </message>
    <message>
        <source>Slicer</source>
        <translation>Резак</translation>
    </message>
    <message>
        <source>Small and quick.</source>
        <translation>Мелкий и быстрый.</translation>
    </message>
    <message>
        <source>Superslicer</source>
        <translation>Суперрезак</translation>
    </message>
    <message>
        <source>Splits into two slicers.</source>
        <translation>Распадается на два резака.</translation>
    </message>
    <message>
        <source>Megaslicer</source>
        <translation>Мегарезак</translation>
    </message>
    <message>
        <source>Splits into two superslicers.</source>
        <translation>Распадается на два суперрезака.</translation>
    </message>
    <message>
        <source>Apexslicer</source>
        <translation>Архирезак</translation>
    </message>
    <message>
        <source>Slow and tough. Splits into four megaslicers.</source>
        <translation>Медленный и живучий. Распадается на 4 мегарезака.</translation>
    </message>
    <message>
        <source>Airstrike</source>
        <translation>Авиаудар</translation>
    </message>
    <message>
        <source>A plane crosses the map through the cell, by turns across and down, and drops bombs.</source>
        <translation>Самолёт летит через клетку, то по горизонтали, то по вертикали, и сбрасывает бомбы.</translation>
    </message>
    <message>
        <source>Rapid fire</source>
        <translation>Пулемёт</translation>
    </message>
    <message>
        <source>Fast, weak and cheap. Hits walkers and flyers.</source>
        <translation>Быстрый, слабый, дешёвый. Бьёт по земле и воздуху.</translation>
    </message>
    <message>
        <source>Hailstorm</source>
        <translation>Град</translation>
    </message>
    <message>
        <source>Fires on three enemies at once.</source>
        <translation>Стреляет по трём врагам сразу.</translation>
    </message>
    <message>
        <source>Shredder</source>
        <translation>Потрошитель</translation>
    </message>
    <message>
        <source>Tears armour: its target takes more damage from everything.</source>
        <translation>Рвёт броню: цель получает больше урона от всех атак.</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>Пушка</translation>
    </message>
    <message>
        <source>Damages everything near the hit. Cannot hit flyers.</source>
        <translation>Наносит урон по площади. Не бьёт по воздуху.</translation>
    </message>
    <message>
        <source>Mortar</source>
        <translation>Мортира</translation>
    </message>
    <message>
        <source>Slow, far-reaching shells with a huge blast.</source>
        <translation>Медленные дальнобойные снаряды с огромным взрывом.</translation>
    </message>
    <message>
        <source>Firebomb</source>
        <translation>Напалм</translation>
    </message>
    <message>
        <source>Leaves the ground burning.</source>
        <translation>Поджигает землю.</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Стужа</translation>
    </message>
    <message>
        <source>Slows everything in its radius.</source>
        <translation>Замедляет всех в своём радиусе.</translation>
    </message>
    <message>
        <source>Deep freeze</source>
        <translation>Мерзлота</translation>
    </message>
    <message>
        <source>Every few seconds, freezes everything near it almost solid.</source>
        <translation>Раз в несколько секунд почти намертво сковывает всех вокруг.</translation>
    </message>
    <message>
        <source>Brittle frost</source>
        <translation>Хрупкий лёд</translation>
    </message>
    <message>
        <source>What it slows also takes more damage.</source>
        <translation>Замедленные получают больше урона.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Молния</translation>
    </message>
    <message>
        <source>Strikes one enemy and jumps to two more.</source>
        <translation>Бьёт врага и перескакивает ещё на двух.</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Гроза</translation>
    </message>
    <message>
        <source>Jumps on through a whole crowd.</source>
        <translation>Скачет по всей толпе.</translation>
    </message>
    <message>
        <source>Overload</source>
        <translation>Перегрузка</translation>
    </message>
    <message>
        <source>A massive bolt that stuns, and shatters shields.</source>
        <translation>Мощный разряд оглушает и разбивает щиты.</translation>
    </message>
    <message>
        <source>High calibre</source>
        <translation>Бронебой</translation>
    </message>
    <message>
        <source>Very slow, massive damage. The tank killer.</source>
        <translation>Бьёт редко, но сокрушительно. Убийца танков.</translation>
    </message>
    <message>
        <source>Railgun</source>
        <translation>Рельсотрон</translation>
    </message>
    <message>
        <source>Hits at once, from across the map.</source>
        <translation>Мгновенно бьёт через всю карту.</translation>
    </message>
    <message>
        <source>Demolisher</source>
        <translation>Крушитель</translation>
    </message>
    <message>
        <source>Its shells wreck everything around the target.</source>
        <translation>Снаряды крушат всё вокруг цели.</translation>
    </message>
    <message>
        <source>Acid</source>
        <translation>Кислота</translation>
    </message>
    <message>
        <source>Lobs a pool that eats at every walker inside it.</source>
        <translation>Оставляет лужу, разъедающую наземных врагов.</translation>
    </message>
    <message>
        <source>Tar</source>
        <translation>Смола</translation>
    </message>
    <message>
        <source>Wide, lasting pools that also bog walkers down.</source>
        <translation>Большие стойкие лужи, в которых враги ещё и вязнут.</translation>
    </message>
    <message>
        <source>Miasma</source>
        <translation>Миазмы</translation>
    </message>
    <message>
        <source>A cloud around the tower that eats at everything, flyers too.</source>
        <translation>Облако вокруг башни разъедает всех, даже летунов.</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Казна</translation>
    </message>
    <message>
        <source>Earns while a wave runs, and pays after each wave.</source>
        <translation>Приносит доход во время волны и после неё.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Банк</translation>
    </message>
    <message>
        <source>Pays interest on your savings after each wave.</source>
        <translation>Платит проценты с накоплений после каждой волны.</translation>
    </message>
    <message>
        <source>Salvage yard</source>
        <translation>Утильцех</translation>
    </message>
    <message>
        <source>Kills near it pay double.</source>
        <translation>Двойная награда за врагов рядом.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Лазарет</translation>
    </message>
    <message>
        <source>Gives lives after each wave, with no ceiling.</source>
        <translation>Даёт жизни после каждой волны, без предела.</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>Госпиталь</translation>
    </message>
    <message>
        <source>Gives far more lives after each wave.</source>
        <translation>Даёт куда больше жизней после каждой волны.</translation>
    </message>
    <message>
        <source>War banner</source>
        <translation>Боевое знамя</translation>
    </message>
    <message>
        <source>Towers near it deal more damage.</source>
        <translation>Башни рядом наносят больше урона.</translation>
    </message>
    <message>
        <source>Flak</source>
        <translation>Зенитка</translation>
    </message>
    <message>
        <source>The answer to flyers. Cannot hit walkers.</source>
        <translation>Управа на летунов. Не бьёт по земле.</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Ракеты</translation>
    </message>
    <message>
        <source>Two long-range missiles that also hit walkers.</source>
        <translation>Две дальнобойные ракеты, бьющие и по земле.</translation>
    </message>
    <message>
        <source>Net launcher</source>
        <translation>Сеткомёт</translation>
    </message>
    <message>
        <source>Tangles whole flights and drags them to a crawl.</source>
        <translation>Опутывает целые стаи, и те еле ползут.</translation>
    </message>
    <message>
        <source>Barricade</source>
        <translation>Баррикада</translation>
    </message>
    <message>
        <source>A cheap block for mazes. A tower can be built over it.</source>
        <translation>Дешёвый блок для лабиринта. Поверх можно строить башню.</translation>
    </message>
    <message>
        <source>Razor wire</source>
        <translation>Колючка</translation>
    </message>
    <message>
        <source>Snags the walkers that brush past.</source>
        <translation>Цепляет врагов, идущих мимо.</translation>
    </message>
    <message>
        <source>Brazier</source>
        <translation>Жаровня</translation>
    </message>
    <message>
        <source>Scorches the walkers around it.</source>
        <translation>Обжигает наземных врагов рядом.</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Ходок</translation>
    </message>
    <message>
        <source>The plain one.</source>
        <translation>Самый обычный.</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>Бегун</translation>
    </message>
    <message>
        <source>Quick and frail.</source>
        <translation>Быстрый и хрупкий.</translation>
    </message>
    <message>
        <source>Armoured</source>
        <translation>Латник</translation>
    </message>
    <message>
        <source>Slow and strong.</source>
        <translation>Медленный и крепкий.</translation>
    </message>
    <message>
        <source>The boss. Bring high calibre.</source>
        <translation>Босс. Готовьте бронебои.</translation>
    </message>
    <message>
        <source>Splits into four megaslicers.</source>
        <translation>Распадается на 4 мегарезака.</translation>
    </message>
    <message>
        <source>Flyer</source>
        <translation>Летун</translation>
    </message>
    <message>
        <source>Flies straight over any maze.</source>
        <translation>Летит напрямик над любым лабиринтом.</translation>
    </message>
    <message>
        <source>Shielded</source>
        <translation>Щитоносец</translation>
    </message>
    <message>
        <source>Its shield grows back when it is left alone.</source>
        <translation>Восстанавливает щит, если его не трогать.</translation>
    </message>
    <message>
        <source>Mender</source>
        <translation>Ремонтник</translation>
    </message>
    <message>
        <source>Heals the others around it.</source>
        <translation>Лечит всех вокруг себя.</translation>
    </message>
    <message>
        <source>Carrier</source>
        <translation>Носитель</translation>
    </message>
    <message>
        <source>A boss that drops walkers as it goes.</source>
        <translation>Босс, высаживающий ходоков на ходу.</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Лава</translation>
    </message>
    <message>
        <source>Burns walkers for a while. They go round it if they can.</source>
        <translation>Какое-то время жжёт наземных врагов. Её стараются обойти.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Вода</translation>
    </message>
    <message>
        <source>Slows walkers for a while. They go round it if they can.</source>
        <translation>На время замедляет наземных врагов. Её стараются обойти.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Скала</translation>
    </message>
    <message>
        <source>Blocks one cell for a while, if there is another way.</source>
        <translation>На время перекрывает клетку, если есть другой путь.</translation>
    </message>
    <message>
        <source>Ashfall</source>
        <translation>Пеплопад</translation>
    </message>
    <message>
        <source>The town is already burning, and has few lives left. Health towers are cheap: mend it between the waves.</source>
        <translation>Город уже горит, и жизней осталось мало. Лазареты дёшевы: восстанавливайте его между волнами.</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Лавина</translation>
    </message>
    <message>
        <source>There is no rest between waves. They pour down the mountain, and you build as they come.</source>
        <translation>Между волнами нет передышки. Враги катятся с горы, и строить придётся на ходу.</translation>
    </message>
    <message>
        <source>Boomtown</source>
        <translation>Золотая жила</translation>
    </message>
    <message>
        <source>The waves pay nothing here, but money towers are cheap. Invest early, and guard what you earn.</source>
        <translation>Волны здесь не приносят денег, зато казна дёшева. Вкладывайтесь пораньше и берегите нажитое.</translation>
    </message>
    <message>
        <source>Caravan Road</source>
        <translation>Караванный путь</translation>
    </message>
    <message>
        <source>Carriers unload walkers all along the road. Stop them early, or fight their whole cargo.</source>
        <translation>Носители высаживают ходоков по всей дороге. Остановите их сразу или бейтесь со всем десантом.</translation>
    </message>
    <message>
        <source>Ember Bridge</source>
        <translation>Тлеющий мост</translation>
    </message>
    <message>
        <source>Lava burns whatever wades through it. Wall off the bridges, and the short way becomes the deadly one.</source>
        <translation>Лава жжёт всех, кто идёт вброд. Перекройте мосты — и короткий путь станет смертельным.</translation>
    </message>
    <message>
        <source>They tunnel up in three places at once. Ring the town with walls, and remember that flyers cross them.</source>
        <translation>Враги лезут из-под земли сразу в трёх местах. Обнесите город стеной, но помните: летунам она не помеха.</translation>
    </message>
    <message>
        <source>Glacier Gates</source>
        <translation>Ледниковые врата</translation>
    </message>
    <message>
        <source>A siege in a blizzard, where the armies pass each other unseen. Only towers can stop the troops.</source>
        <translation>Осада в метель: армии расходятся, не видя друг друга. Остановить войска могут только башни.</translation>
    </message>
    <message>
        <source>Hazelwick</source>
        <translation>Орешники</translation>
    </message>
    <message>
        <source>Horde</source>
        <translation>Орда</translation>
    </message>
    <message>
        <source>More than ten thousand at once. Hold the three fords with blasts, pools and lightning.</source>
        <translation>Больше десяти тысяч разом. Держите три брода взрывами, лужами и молниями.</translation>
    </message>
    <message>
        <source>Strikes one enemy and leaps on through the crowd.</source>
        <translation>Бьёт врага и скачет дальше по толпе.</translation>
    </message>
    <message>
        <source>Mite</source>
        <translation>Клещ</translation>
    </message>
    <message>
        <source>Feeble alone. It is never alone.</source>
        <translation>Один слаб. Но один он не ходит.</translation>
    </message>
    <message>
        <source>Gnat</source>
        <translation>Мошка</translation>
    </message>
    <message>
        <source>Swarms over cannon fire and acid.</source>
        <translation>Роится над огнём пушек и кислотой.</translation>
    </message>
    <message>
        <source>Iron Parade</source>
        <translation>Железный парад</translation>
    </message>
    <message>
        <source>Tanks, carriers and apexslicers march down the spiral, one giant after another. Bring your biggest guns.</source>
        <translation>Танки, носители и архирезаки идут по спирали, гигант за гигантом. Готовьте самые мощные орудия.</translation>
    </message>
    <message>
        <source>Kite Hill</source>
        <translation>Холм коршунов</translation>
    </message>
    <message>
        <source>Flyers ignore the winding road and cut straight over the hill. Put flak under their line.</source>
        <translation>Летунам извилистая дорога ни к чему: они летят прямо через холм. Ставьте зенитки на их пути.</translation>
    </message>
    <message>
        <source>Two gates and no road to keep them to. Wall the meadow into one maze for both, and mind the flyers.</source>
        <translation>Двое ворот и никакой дороги. Постройте на лугу один лабиринт на всех и не забудьте о летунах.</translation>
    </message>
    <message>
        <source>The Old Foundry</source>
        <translation>Старая литейная</translation>
    </message>
    <message>
        <source>The furnaces jam rapid fire and lightning. Make do with shells, acid and frost.</source>
        <translation>Из-за печей пулемёты и молнии не работают. Обойдитесь снарядами, кислотой и стужей.</translation>
    </message>
    <message>
        <source>The Pay Chest</source>
        <translation>Полковой сундук</translation>
    </message>
    <message>
        <source>This purse is all you will get, but towers sell at full price. Each wave waits while you rebuild for it.</source>
        <translation>Других денег не будет, зато башни продаются за полную цену. Каждая волна ждёт, пока вы перестроитесь.</translation>
    </message>
    <message>
        <source>The Rookery</source>
        <translation>Гнездовье</translation>
    </message>
    <message>
        <source>An air raid on a mountain town. Flocks rise from every side, and a few heavy walkers punish those who only look up.</source>
        <translation>Налёт на горный город. Стаи летят со всех сторон, а тяжёлые наземные враги накажут тех, кто смотрит лишь в небо.</translation>
    </message>
    <message>
        <source>Seven Pillars</source>
        <translation>Семь столпов</translation>
    </message>
    <message>
        <source>Only seven places to build. Raise each tower to its last level, and choose its specialisation well.</source>
        <translation>Всего семь площадок. Улучшите каждую башню до предела и с умом выберите специализацию.</translation>
    </message>
    <message>
        <source>The Sheepfold</source>
        <translation>Овечий загон</translation>
    </message>
    <message>
        <source>There is no road here. Finish the old walls with cheap barricades, and make them walk the long way round.</source>
        <translation>Дороги здесь нет. Достройте старые стены дешёвыми баррикадами и пустите врагов в обход.</translation>
    </message>
    <message>
        <source>Skaters&apos; Eight</source>
        <translation>Ледяная восьмёрка</translation>
    </message>
    <message>
        <source>They skate a figure of eight at great speed, and pass the crossing three times. Slow them there.</source>
        <translation>Враги несутся по восьмёрке и трижды проходят перекрёсток. Там их и замедляйте.</translation>
    </message>
    <message>
        <source>The Ravelin</source>
        <translation>Равелин</translation>
    </message>
    <message>
        <source>The last stronghold. Everything they have comes through three gates, and the outwork is yours to finish.</source>
        <translation>Последний оплот. Все силы врага идут через трое ворот, а достроить укрепление предстоит вам.</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>Тонкий лёд</translation>
    </message>
    <message>
        <source>Twin Gates</source>
        <translation>Врата-близнецы</translation>
    </message>
    <message>
        <source>Two gates take turns, and then open together. The pads between the roads reach both.</source>
        <translation>Ворота открываются по очереди, а затем вместе. Площадки между дорогами достают до обеих.</translation>
    </message>
    <message>
        <source>Two Banks</source>
        <translation>Два берега</translation>
    </message>
    <message>
        <source>Your first siege: one bridge, two castles. Gather troops at a rally point, then charge across together.</source>
        <translation>Ваша первая осада: один мост, два замка. Соберите войска в точке сбора и атакуйте всеми силами.</translation>
    </message>
    <message>
        <source>Nothing can be built on the lakes. Close the dry crossings, and they must wade slowly past your guns.</source>
        <translation>На озёрах строить нельзя. Закройте сухие переправы, и враги побредут вброд под вашим огнём.</translation>
    </message>
    <message>
        <source>They burrow up at the marks, in new places each wave. Fence the village in, and guard its two roads.</source>
        <translation>Враги вылезают у меток, каждую волну в новых местах. Обнесите деревню оградой и охраняйте обе дороги.</translation>
    </message>
</context>
<context>
    <name>ravelin::Archivist</name>
    <message>
        <source>Autosave</source>
        <translation>Автосохранение</translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation>Игра не сохранена</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Сохранено.</translation>
    </message>
    <message>
        <source>The autosave failed. %1</source>
        <translation>Автосохранение не удалось. %1</translation>
    </message>
    <message>
        <source>The replay was not saved</source>
        <translation>Повтор не сохранён</translation>
    </message>
    <message>
        <source>Leave it all the same</source>
        <translation>Всё равно выйти</translation>
    </message>
</context>
<context>
    <name>ravelin::ArrayView</name>
    <message>
        <source>Tile codes</source>
        <translation>Коды тайлов</translation>
    </message>
</context>
<context>
    <name>ravelin::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Поле боя</translation>
    </message>
</context>
<context>
    <name>ravelin::BuyPanel</name>
    <message>
        <source>Troops</source>
        <translation>Войска</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>След. волна</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Клавиша: %1</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Башни</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Умения</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Сбор</translation>
    </message>
    <message>
        <source>Rally point (%1)</source>
        <translation>Точка сбора (%1)</translation>
    </message>
    <message>
        <source>New troops gather there until you charge.</source>
        <translation>Новые войска ждут там приказа к атаке.</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Charge (%1)</source>
        <translation>Атака (%1)</translation>
    </message>
    <message>
        <source>Sends the gathered troops to the attack.</source>
        <translation>Отправляет собранные войска в атаку.</translation>
    </message>
    <message>
        <source>The siege is on</source>
        <translation>Идёт осада</translation>
    </message>
    <message>
        <source>Begin the siege</source>
        <translation>Начать осаду</translation>
    </message>
    <message>
        <source>Last wave</source>
        <translation>Последняя волна</translation>
    </message>
    <message>
        <source>Call now · +%1 bonus</source>
        <translation>Вызвать · бонус +%1</translation>
    </message>
    <message>
        <source>Start wave %1</source>
        <translation>Начать волну %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln in the barracks</source>
        <translation>
            <numerusform>%Ln в казарме</numerusform>
            <numerusform>%Ln в казарме</numerusform>
            <numerusform>%Ln в казарме</numerusform>
        </translation>
    </message>
    <message>
        <source>in %1 s</source>
        <translation>через %1 с</translation>
    </message>
</context>
<context>
    <name>ravelin::CampaignMap</name>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Кампания</translation>
    </message>
    <message>
        <source>The Meadows</source>
        <translation>Луга</translation>
    </message>
    <message>
        <source>The Dunes</source>
        <translation>Дюны</translation>
    </message>
    <message>
        <source>The Snows</source>
        <translation>Снега</translation>
    </message>
    <message>
        <source>The Fires</source>
        <translation>Пекло</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Open in the designer</source>
        <translation>Открыть в редакторе</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <translation>Уровень %1 · %2</translation>
    </message>
    <message>
        <source>Win %1 to open this level.</source>
        <translation>Сначала пройдите уровень «%1».</translation>
    </message>
    <message numerus="yes">
        <source>%Ln life(s) · %1</source>
        <translation>
            <numerusform>%Ln жизнь · %1</numerusform>
            <numerusform>%Ln жизни · %1</numerusform>
            <numerusform>%Ln жизней · %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a rewind</source>
        <translation>Без перемотки</translation>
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
        <translation>Урон</translation>
    </message>
    <message>
        <source>Shots / s</source>
        <translation>Выстр./с</translation>
    </message>
    <message>
        <source>Damage / s</source>
        <translation>Урон/с</translation>
    </message>
    <message>
        <source>Pool / s</source>
        <translation>Лужа/с</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Взрыв</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Цели</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>Скачки</translation>
    </message>
    <message>
        <source>Slows by</source>
        <translation>Замедление</translation>
    </message>
    <message>
        <source>Weakens by</source>
        <translation>Ослабление</translation>
    </message>
    <message>
        <source>Money / s</source>
        <translation>Доход/с</translation>
    </message>
    <message>
        <source>Money / wave</source>
        <translation>Доход/волна</translation>
    </message>
    <message>
        <source>Interest</source>
        <translation>Проценты</translation>
    </message>
    <message>
        <source>Lives / wave</source>
        <translation>Жизни/волна</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Охват</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>Усиление</translation>
    </message>
    <message>
        <source>Bounty</source>
        <translation>Премия</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Здоровье</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Щит</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Takes lives</source>
        <translation>Урон жизням</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Награда</translation>
    </message>
    <message>
        <source>Seconds it lasts</source>
        <translation>Длительность, с</translation>
    </message>
    <message>
        <source>Seconds to recharge</source>
        <translation>Перезарядка, с</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Damage / s to troops</source>
        <translation>Урон/с войскам</translation>
    </message>
    <message>
        <source>Damage / s to a castle</source>
        <translation>Урон/с замку</translation>
    </message>
</context>
<context>
    <name>ravelin::CellCursor</name>
    <message>
        <source>Enemies can walk here</source>
        <translation>Здесь могут идти враги</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Декорации</translation>
    </message>
    <message>
        <source>Free to build on</source>
        <translation>Можно строить</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Столбец %1, строка %2: %3</translation>
    </message>
</context>
<context>
    <name>ravelin::CellMenu</name>
    <message>
        <source>Upgrade</source>
        <translation>Улучшить</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Продать</translation>
    </message>
</context>
<context>
    <name>ravelin::Coach</name>
    <message>
        <source>Hints are off. The settings can bring them back.</source>
        <translation>Подсказки отключены. Их можно вернуть в настройках.</translation>
    </message>
</context>
<context>
    <name>ravelin::DamageBars</name>
    <message>
        <source>Damage by tower</source>
        <translation>Урон башен</translation>
    </message>
    <message>
        <source>%1 at %2,%3</source>
        <translation>%1 (%2,%3)</translation>
    </message>
    <message>
        <source>%1 at %2,%3 (sold)</source>
        <translation>%1 в %2,%3 (продана)</translation>
    </message>
</context>
<context>
    <name>ravelin::DesignBoard</name>
    <message>
        <source>%L1 tiles</source>
        <translation>Клеток: %L1</translation>
    </message>
</context>
<context>
    <name>ravelin::DesignerScreen</name>
    <message>
        <source>This level cannot be played yet</source>
        <translation>На этом уровне пока нельзя играть</translation>
    </message>
    <message>
        <source>Edit (F5)</source>
        <translation>Правка (F5)</translation>
    </message>
    <message>
        <source>Back to the designer</source>
        <translation>Вернуться в редактор</translation>
    </message>
    <message>
        <source>Won, with lives left: %1. F5 goes back to editing.</source>
        <translation>Победа, осталось жизней: %1. F5 — назад в редактор.</translation>
    </message>
    <message>
        <source>Lost in wave %1. F5 goes back to editing.</source>
        <translation>Поражение на волне %1. F5 — назад в редактор.</translation>
    </message>
</context>
<context>
    <name>ravelin::EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Вырезать</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>Copy as &amp;source code</source>
        <translation>Копировать как &amp;исходный код</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Вст&amp;авить</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>Вы&amp;делить всё</translation>
    </message>
    <message>
        <source>Flip &amp;left to right</source>
        <translation>Отразить с&amp;лева направо</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Отражение</translation>
    </message>
    <message>
        <source>Flip top to &amp;bottom</source>
        <translation>Отразить &amp;сверху вниз</translation>
    </message>
    <message>
        <source>R&amp;otate</source>
        <translation>Повер&amp;нуть</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Select some tiles first, with R or W.</source>
        <translation>Сначала выделите тайлы (R или W).</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>вставленный текст</translation>
    </message>
    <message>
        <source>This cannot be pasted</source>
        <translation>Это нельзя вставить</translation>
    </message>
</context>
<context>
    <name>ravelin::Editor</name>
    <message>
        <source>Map</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Массив</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Инструменты</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>П&amp;анели</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Уровень</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>&amp;Мышь и клавиши</translation>
    </message>
    <message>
        <source>%1 *</source>
        <translation>%1 *</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Приблизить</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>&amp;Отдалить</translation>
    </message>
    <message>
        <source>&amp;Fit the map</source>
        <translation>&amp;Вся карта</translation>
    </message>
    <message>
        <source>Map or &amp;array</source>
        <translation>Карта или &amp;массив</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Слои</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Сетка</translation>
    </message>
    <message>
        <source>Routes and their lengths</source>
        <translation>Маршруты и их длина</translation>
    </message>
    <message>
        <source>Road covered from each pad</source>
        <translation>Охват дороги с площадок</translation>
    </message>
    <message>
        <source>Playtest: where enemies died</source>
        <translation>Тест: где гибли враги</translation>
    </message>
    <message>
        <source>Playtest: where leaks walked</source>
        <translation>Тест: где шли прорвавшиеся</translation>
    </message>
    <message>
        <source>Distances as a gradient</source>
        <translation>Расстояния градиентом</translation>
    </message>
    <message>
        <source>Distances as numbers</source>
        <translation>Расстояния числами</translation>
    </message>
    <message>
        <source>&amp;Properties…</source>
        <translation>&amp;Свойства…</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>Изменить &amp;размер…</translation>
    </message>
    <message>
        <source>&amp;Fill a range of waves…</source>
        <translation>&amp;Заполнить диапазон волн…</translation>
    </message>
    <message>
        <source>Play&amp;test</source>
        <translation>&amp;Тест ботами</translation>
    </message>
    <message>
        <source>&amp;Balance the waves…</source>
        <translation>С&amp;балансировать волны…</translation>
    </message>
    <message>
        <source>From wave </source>
        <translation>С волны </translation>
    </message>
    <message>
        <source>Play from this wave</source>
        <translation>Играть с этой волны</translation>
    </message>
    <message>
        <source>You begin with the income of all earlier waves.</source>
        <translation>Вы начнёте с доходом от всех прошлых волн.</translation>
    </message>
    <message>
        <source>Toggle &amp;game mode</source>
        <translation>Переключить режим &amp;игры</translation>
    </message>
    <message>
        <source>Toggle game mode</source>
        <translation>Переключить режим игры</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Открытие</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Тайлы</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Мини-карта</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Тест</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Город</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Волны</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Route %L1 tiles</source>
        <translation>Маршрут: %L1 кл.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pad(s)</source>
        <translation>
            <numerusform>%Ln площадка</numerusform>
            <numerusform>%Ln площадки</numerusform>
            <numerusform>%Ln площадок</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 · %3</source>
        <translation>%1, %2 · %3</translation>
    </message>
    <message>
        <source>&amp;About Ravelin</source>
        <translation>&amp;О программе Ravelin</translation>
    </message>
</context>
<context>
    <name>ravelin::Encyclopedia</name>
    <message>
        <source>Price</source>
        <translation>Цена</translation>
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation>Энциклопедия</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Страница</translation>
    </message>
    <message>
        <source>Towers</source>
        <translation>Башни</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Враги</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Умения</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Уровень %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Out of it come: %1 × %2</source>
        <translation>Из него выходят: %1 × %2</translation>
    </message>
    <message>
        <source>Safe from: %1</source>
        <translation>Ему не страшны: %1</translation>
    </message>
    <message>
        <source>From wave %1, its health grows by %2 with each wave.</source>
        <translation>С волны %1 его здоровье растёт на %2 за волну.</translation>
    </message>
    <message>
        <source>In a wave</source>
        <translation>В волне</translation>
    </message>
    <message>
        <source>In a siege</source>
        <translation>В осаде</translation>
    </message>
    <message>
        <source>Some levels change these numbers. Opened from the pause menu, it shows that level&apos;s own.</source>
        <translation>На некоторых уровнях числа другие. Из меню паузы видны числа текущего уровня.</translation>
    </message>
</context>
<context>
    <name>ravelin::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>Созд&amp;ать…</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>С&amp;генерировать…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Редактировать</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Недавние</translation>
    </message>
    <message>
        <source>&amp;Import waves…</source>
        <translation>&amp;Импорт волн…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Экспорт</translation>
    </message>
    <message>
        <source>&amp;Main menu</source>
        <translation>Главное &amp;меню</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>No recovery copy could be kept: %1</source>
        <translation>Не удалось создать резервную копию: %1</translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <translation>Не удаётся открыть файл</translation>
    </message>
    <message>
        <source>Use a rule set</source>
        <translation>Выбор набора правил</translation>
    </message>
    <message>
        <source>Import waves</source>
        <translation>Импорт волн</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Levels, maps and waves (*.ravelin *.tmx *.tmj *.csv *.tsv *.txt *.json)</source>
        <translation>Уровни, карты и волны (*.ravelin *.tmx *.tmj *.csv *.tsv *.txt *.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Пока нет</translation>
    </message>
    <message>
        <source>Save the changes?</source>
        <translation>Сохранить изменения?</translation>
    </message>
    <message>
        <source>%1 has changes that are not saved.</source>
        <translation>В «%1» есть несохранённые изменения.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Не сохранять</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Save the level</source>
        <translation>Сохранение уровня</translation>
    </message>
    <message>
        <source>Ravelin levels (*.ravelin)</source>
        <translation>Уровни Ravelin (*.ravelin)</translation>
    </message>
    <message>
        <source>The level was not saved</source>
        <translation>Уровень не сохранён</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 уже существует.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Сохранено.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Экспорт не выполнен</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Экспорт выполнен.</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Экспорт выполнен</translation>
    </message>
    <message>
        <source>Tiled map, XML</source>
        <translation>Карта Tiled, XML</translation>
    </message>
    <message>
        <source>Tiled map, JSON</source>
        <translation>Карта Tiled, JSON</translation>
    </message>
    <message>
        <source>Array for a spreadsheet</source>
        <translation>Массив для таблицы</translation>
    </message>
    <message>
        <source>Array for source code</source>
        <translation>Массив для исходного кода</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Волны</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>The file has changed on disk</source>
        <translation>Файл на диске изменился</translation>
    </message>
    <message>
        <source>Reload %1? Undo brings back what you have now.</source>
        <translation>Загрузить %1 заново? Нынешнюю версию вернёт команда «Отменить».</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Загрузить</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Оставить мою</translation>
    </message>
</context>
<context>
    <name>ravelin::FillTool</name>
    <message>
        <source>Fill: %1</source>
        <translation>Заливка: %1</translation>
    </message>
</context>
<context>
    <name>ravelin::FormSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>ravelin::GameCharts</name>
    <message>
        <source>Lives</source>
        <translation>Жизни</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Деньги</translation>
    </message>
</context>
<context>
    <name>ravelin::GameModel</name>
    <message>
        <source>This is a replay. Take over to play from here.</source>
        <translation>Это повтор. Возьмите управление, чтобы играть отсюда.</translation>
    </message>
    <message>
        <source>There is no order to take back.</source>
        <translation>Нет приказа для отмены.</translation>
    </message>
</context>
<context>
    <name>ravelin::GameScreen</name>
    <message>
        <source>The win was not recorded</source>
        <translation>Победа не записана</translation>
    </message>
    <message>
        <source>Loaded and paused. %1 resumes.</source>
        <translation>Игра загружена и на паузе. %1 — продолжить.</translation>
    </message>
    <message>
        <source>%1, wave %2</source>
        <translation>%1, волна %2</translation>
    </message>
    <message>
        <source>A lost game would replace your quick save, so it was not saved.</source>
        <translation>Проигранная игра не сохранена, чтобы не затереть быстрое сохранение.</translation>
    </message>
    <message>
        <source>Quick save</source>
        <translation>Быстрое сохранение</translation>
    </message>
    <message>
        <source>There is no quick save yet. %1 makes one.</source>
        <translation>Быстрого сохранения ещё нет. %1 — создать.</translation>
    </message>
    <message>
        <source>Back before the fall. Drag the timeline to choose another moment; %1 plays on.</source>
        <translation>Оборона ещё цела. Другой момент можно выбрать на шкале времени; %1 — продолжить.</translation>
    </message>
</context>
<context>
    <name>ravelin::GenerateSheet</name>
    <message>
        <source>Random level</source>
        <translation>Случайный уровень</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Дорога</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Лабиринт</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Город</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Осада</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Сид</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Другой</translation>
    </message>
</context>
<context>
    <name>ravelin::HelpSheet</name>
    <message>
        <source>Help</source>
        <translation>Справка</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Разделы</translation>
    </message>
    <message>
        <source>The basics</source>
        <translation>Основы</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Map designer</source>
        <translation>Редактор карт</translation>
    </message>
    <message>
        <source>About</source>
        <translation>О программе</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Enemies walk to your castle, and each that arrives costs lives. Outlast the last wave to win.</source>
        <translation>Враги идут к вашему замку, и каждый дошедший отнимает жизни. Чтобы победить, выдержите последнюю волну.</translation>
    </message>
    <message>
        <source>Pick a tower at the side, and click a place to build it. Kills pay for more. A right click puts the tower back.</source>
        <translation>Выберите башню сбоку и щёлкните по месту постройки. За убитых врагов дают деньги на новые. Правый щелчок отменяет выбор.</translation>
    </message>
    <message>
        <source>Click a tower to upgrade it, choose its targets or sell it.</source>
        <translation>Щёлкните по башне, чтобы улучшить её, выбрать цели или продать.</translation>
    </message>
    <message>
        <source>%1 starts a wave, and %2 pauses. You can build during a pause.</source>
        <translation>%1 запускает волну, %2 ставит паузу. Строить можно и на паузе.</translation>
    </message>
    <message>
        <source>On open ground, towers are walls: make the way long. One way must always stay open.</source>
        <translation>В открытом поле башни служат стенами: удлиняйте путь. Один проход всегда должен оставаться открытым.</translation>
    </message>
    <message>
        <source>In a siege you also send troops. Bring down the rival&apos;s castle before yours falls.</source>
        <translation>В осаде вы ещё и посылаете войска. Разрушьте замок соперника, пока не пал ваш.</translation>
    </message>
    <message>
        <source>Drag the timeline to go back to any moment. The game saves itself at each wave, and Continue resumes it.</source>
        <translation>Шкала времени вернёт к любому моменту. Игра сохраняется на каждой волне, а кнопка «Продолжить» возобновляет её.</translation>
    </message>
    <message>
        <source>Pick a tower</source>
        <translation>Выбрать башню</translation>
    </message>
    <message>
        <source>Pick an ability</source>
        <translation>Выбрать умение</translation>
    </message>
    <message>
        <source>Pause menu</source>
        <translation>Меню паузы</translation>
    </message>
    <message>
        <source>Paint a start and an end, join them with path, and put buildable tiles beside it. The list of problems says what is missing.</source>
        <translation>Нарисуйте старт и финиш, соедините их дорогой и поставьте рядом площадки. Список проблем подскажет, чего не хватает.</translation>
    </message>
    <message>
        <source>A right click picks a tile, Shift draws a line, and Esc cancels. The wheel zooms. The middle button, or Space and a drag, pans.</source>
        <translation>Правый щелчок берёт тайл, Shift рисует линию, Esc отменяет. Колесо меняет масштаб. Вид сдвигается средней кнопкой или перетаскиванием с пробелом.</translation>
    </message>
    <message>
        <source>Over the town, a drag moves it and the wheel resizes it. With the right button held, the wheel resizes its zone.</source>
        <translation>Город можно перетащить; колесо над ним меняет его размер, а с зажатой правой кнопкой — размер зоны.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Кисть</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Линия</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Заливка</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Ластик</translation>
    </message>
    <message>
        <source>Lay a road</source>
        <translation>Проложить дорогу</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Маршрут</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Город</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Выделение</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Палочка</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Отражение</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Play the level, and come back</source>
        <translation>Играть и вернуться</translation>
    </message>
    <message>
        <source>Have bots play it</source>
        <translation>Запустить ботов</translation>
    </message>
    <message>
        <source>Version %1, on Qt %2</source>
        <translation>Версия %1, на Qt %2</translation>
    </message>
    <message>
        <source>The settings change all of these but Esc.</source>
        <translation>Все клавиши, кроме Esc, можно изменить в настройках.</translation>
    </message>
</context>
<context>
    <name>ravelin::HintCard</name>
    <message>
        <source>No more hints</source>
        <translation>Без подсказок</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Понятно</translation>
    </message>
</context>
<context>
    <name>ravelin::ImportSheet</name>
    <message>
        <source>Opened with warnings</source>
        <translation>Открыто с предупреждениями</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>This level cannot be played</source>
        <translation>На этом уровне нельзя играть</translation>
    </message>
    <message>
        <source>What do these stand for?</source>
        <translation>Что они означают?</translation>
    </message>
    <message>
        <source>Gids</source>
        <translation>Номера GID</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Символы</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выберите…</translation>
    </message>
    <message>
        <source>%1   ×%2</source>
        <translation>%1   ×%2</translation>
    </message>
    <message>
        <source>All not chosen</source>
        <translation>Все остальные</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Враги</translation>
    </message>
    <message>
        <source>Choose a meaning for each. Your choices are remembered.</source>
        <translation>Укажите значение для каждого. Выбор запомнится.</translation>
    </message>
    <message>
        <source>This can be played.</source>
        <translation>Можно играть.</translation>
    </message>
</context>
<context>
    <name>ravelin::KeyMap</name>
    <message>
        <source>Start or call a wave</source>
        <translation>Начать или вызвать волну</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Быстрее</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Медленнее</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>Улучшить</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Продать</translation>
    </message>
    <message>
        <source>Cursor left</source>
        <translation>Курсор влево</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>Курсор вправо</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>Курсор вверх</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>Курсор вниз</translation>
    </message>
    <message>
        <source>Act at the cursor</source>
        <translation>Действие под курсором</translation>
    </message>
    <message>
        <source>Next pad or tower</source>
        <translation>След. площадка или башня</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Приблизить</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Отдалить</translation>
    </message>
    <message>
        <source>Fit the map</source>
        <translation>Вся карта</translation>
    </message>
    <message>
        <source>Distance map</source>
        <translation>Карта расстояний</translation>
    </message>
    <message>
        <source>Take back an order</source>
        <translation>Отменить приказ</translation>
    </message>
    <message>
        <source>Wind back</source>
        <translation>Перемотать назад</translation>
    </message>
    <message>
        <source>Wind forward</source>
        <translation>Перемотать вперёд</translation>
    </message>
    <message>
        <source>Quick save</source>
        <translation>Быстрое сохранение</translation>
    </message>
    <message>
        <source>Quick load</source>
        <translation>Быстрая загрузка</translation>
    </message>
    <message>
        <source>Go to the troops</source>
        <translation>Перейти к войскам</translation>
    </message>
    <message>
        <source>Rally point</source>
        <translation>Точка сбора</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Tower %1</source>
        <translation>Башня %1</translation>
    </message>
    <message>
        <source>Ability %1</source>
        <translation>Умение %1</translation>
    </message>
</context>
<context>
    <name>ravelin::KeyTable</name>
    <message>
        <source>Restore the default keys</source>
        <translation>Сбросить клавиши</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 is the key of both “%2” and “%3”. Only the first will work.</source>
        <translation>Клавиша %1 назначена и на «%2», и на «%3». Сработает только первое.</translation>
    </message>
    <message>
        <source>Press the new key for “%1”, or Esc to keep the old one.</source>
        <translation>Нажмите новую клавишу для «%1» или Esc, чтобы оставить прежнюю.</translation>
    </message>
    <message>
        <source>Click a key to change it.</source>
        <translation>Щёлкните клавишу для замены.</translation>
    </message>
</context>
<context>
    <name>ravelin::Lessons</name>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Build a tower</source>
        <translation>Постройте башню</translation>
    </message>
    <message>
        <source>Build two more</source>
        <translation>Постройте ещё две</translation>
    </message>
    <message>
        <source>Pads inside a bend reach the most road. Every kill earns money for more towers.</source>
        <translation>Площадки внутри поворота охватывают больше дороги. Каждый убитый враг — деньги на башни.</translation>
    </message>
    <message>
        <source>Start the first wave</source>
        <translation>Начните первую волну</translation>
    </message>
    <message>
        <source>Press %1, or the yellow button. Each enemy that reaches the castle takes lives.</source>
        <translation>Нажмите %1 или жёлтую кнопку. Каждый враг, дошедший до замка, отнимает жизни.</translation>
    </message>
    <message>
        <source>Take their castle</source>
        <translation>Возьмите их замок</translation>
    </message>
    <message>
        <source>Build towers on your half, and send troops from the panel. The first castle to fall loses.</source>
        <translation>Стройте башни на своей половине и шлите войска с панели. Чей замок падёт первым, тот проиграл.</translation>
    </message>
    <message>
        <source>Attack in force</source>
        <translation>Атакуйте всеми силами</translation>
    </message>
    <message>
        <source>Troops sent one by one die one by one. Gather them at a rally point (%1), then charge (%2).</source>
        <translation>Поодиночке войска гибнут. Соберите их в точке сбора (%1), затем атакуйте (%2).</translation>
    </message>
    <message>
        <source>Guard the town</source>
        <translation>Защитите город</translation>
    </message>
    <message>
        <source>Bend their way</source>
        <translation>Запутайте им путь</translation>
    </message>
    <message>
        <source>On open field you can build anywhere, and walkers must go round. The longer the arrows wind past your towers, the better.</source>
        <translation>В чистом поле можно строить где угодно, и наземные враги пойдут в обход. Чем дольше стрелки петляют у ваших башен, тем лучше.</translation>
    </message>
    <message>
        <source>New enemy in wave %1</source>
        <translation>Новый враг в волне %1</translation>
    </message>
    <message>
        <source>Take it from the panel, and drag to lay a wall.</source>
        <translation>Возьмите её с панели и протяните стену.</translation>
    </message>
    <message>
        <source>New tower</source>
        <translation>Новая башня</translation>
    </message>
    <message>
        <source>Set the pace</source>
        <translation>Задайте темп</translation>
    </message>
    <message>
        <source>%1 is faster, %2 is slower, and %3 pauses. You can build while paused.</source>
        <translation>%1 — быстрее, %2 — медленнее, %3 — пауза. На паузе можно строить.</translation>
    </message>
    <message>
        <source>Upgrade a tower</source>
        <translation>Улучшите башню</translation>
    </message>
    <message>
        <source>Click a tower to upgrade it, to sell it, or to choose what it fires on.</source>
        <translation>Щёлкните башню, чтобы улучшить её, продать или выбрать ей цель.</translation>
    </message>
    <message>
        <source>Call waves early</source>
        <translation>Торопите волны</translation>
    </message>
    <message>
        <source>When your towers have nothing to do, %1 brings the next wave at once, and pays a bonus.</source>
        <translation>Если башни простаивают, нажмите %1: следующая волна придёт сразу, а вы получите бонус.</translation>
    </message>
    <message>
        <source>One got through</source>
        <translation>Враг прорвался</translation>
    </message>
    <message>
        <source>Drag the timeline under the map back to any moment, and try again from there. %1 takes back your last order.</source>
        <translation>Отмотайте шкалу времени под картой к любому моменту и попробуйте снова. %1 отменяет последний приказ.</translation>
    </message>
    <message>
        <source>Specialise</source>
        <translation>Специализация</translation>
    </message>
    <message>
        <source>At its last level, a tower can become one of two far stronger kinds. Click it to compare them.</source>
        <translation>На последнем уровне башне доступны две мощные специализации. Щёлкните её, чтобы сравнить.</translation>
    </message>
    <message>
        <source>Help in a crisis</source>
        <translation>Помощь в беде</translation>
    </message>
    <message>
        <source>Abilities are bought when needed. Take one from the panel, and click the road.</source>
        <translation>Умения покупаются по мере нужды. Возьмите одно с панели и щёлкните по дороге.</translation>
    </message>
    <message>
        <source>Machines will march from the gate to your castle. Click the ringed pad and choose a tower. The arrow keys and %1 work too.</source>
        <translation>Машины пойдут от ворот к вашему замку. Щёлкните обведённую площадку и выберите башню. Можно и стрелками с клавишей %1.</translation>
    </message>
    <message>
        <source>Enemies surface from the marked cells, in new places each wave, and make for the nearest house. Wall it in with barricades, and guard the gap that you leave.</source>
        <translation>Враги вылезают из отмеченных клеток, каждую волну в новых местах, и идут к ближайшему дому. Обнесите город баррикадами и охраняйте оставленный проход.</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelCard</name>
    <message>
        <source>Open in the designer</source>
        <translation>Открыть в редакторе</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Не читается</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelDocument</name>
    <message>
        <source>Reload</source>
        <translation>Повторная загрузка</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelModel</name>
    <message>
        <source>Set %1,%2</source>
        <translation>Правка клетки %1,%2</translation>
    </message>
    <message>
        <source>Not changed: %1.</source>
        <translation>Не изменено: %1.</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelSheets</name>
    <message>
        <source>Empty</source>
        <translation>Пустой</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Дорога</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Лабиринт</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Город</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Осада</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Новый уровень</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Шаблон</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Resize the map</source>
        <translation>Изменение размера карты</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Привязка</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Изменить размер</translation>
    </message>
    <message>
        <source>Fill a range of waves</source>
        <translation>Заполнение диапазона волн</translation>
    </message>
    <message>
        <source>From wave</source>
        <translation>С волны</translation>
    </message>
    <message>
        <source>To wave</source>
        <translation>По волну</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Враг</translation>
    </message>
    <message>
        <source>%</source>
        <translation>&#xa0;%</translation>
    </message>
    <message>
        <source>Count at first</source>
        <translation>Количество вначале</translation>
    </message>
    <message>
        <source>More each wave</source>
        <translation>Прибавка за волну</translation>
    </message>
    <message>
        <source>Growth each wave</source>
        <translation>Рост за волну</translation>
    </message>
    <message>
        <source>Interval at first</source>
        <translation>Интервал вначале</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> мс</translation>
    </message>
    <message>
        <source>Quicker each wave</source>
        <translation>Ускорение за волну</translation>
    </message>
    <message>
        <source>Events there now</source>
        <translation>Прежние события</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Заполнить</translation>
    </message>
    <message>
        <source>Fill waves %1 to %2</source>
        <translation>Заполнение волн %1–%2</translation>
    </message>
</context>
<context>
    <name>ravelin::LevelShelf</name>
    <message>
        <source>Your levels</source>
        <translation>Ваши уровни</translation>
    </message>
    <message>
        <source>Bonus levels</source>
        <translation>Бонусные уровни</translation>
    </message>
    <message>
        <source>Levels that you make in the map designer appear here.</source>
        <translation>Здесь появятся уровни, созданные вами в редакторе карт.</translation>
    </message>
    <message>
        <source>More levels</source>
        <translation>Другие уровни</translation>
    </message>
    <message>
        <source>Design a level</source>
        <translation>Создать уровень</translation>
    </message>
    <message>
        <source>Play a file…</source>
        <translation>Играть из файла…</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
</context>
<context>
    <name>ravelin::LineChart</name>
    <message>
        <source>up to %1</source>
        <translation>до %1</translation>
    </message>
</context>
<context>
    <name>ravelin::LoadSheet</name>
    <message>
        <source>Replays</source>
        <translation>Повторы</translation>
    </message>
    <message>
        <source>Load a game</source>
        <translation>Загрузить игру</translation>
    </message>
    <message>
        <source>Every game that you play is recorded here.</source>
        <translation>Здесь записывается каждая ваша игра.</translation>
    </message>
    <message>
        <source>There are no saved games yet.</source>
        <translation>Сохранений пока нет.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Загрузить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Удалить эту игру?</translation>
    </message>
    <message>
        <source>It cannot be brought back.</source>
        <translation>Вернуть её будет нельзя.</translation>
    </message>
    <message>
        <source>It could not be deleted</source>
        <translation>Не удалось удалить</translation>
    </message>
</context>
<context>
    <name>ravelin::Lobby</name>
    <message>
        <source>Your progress cannot be read</source>
        <translation>Не удаётся прочитать ваш прогресс</translation>
    </message>
    <message>
        <source>The last save that is whole</source>
        <translation>Последнее целое сохранение</translation>
    </message>
    <message>
        <source>Play a file</source>
        <translation>Играть из файла</translation>
    </message>
    <message>
        <source>Levels, maps and saves (%1)</source>
        <translation>Уровни, карты и сохранения (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
</context>
<context>
    <name>ravelin::MainMenu</name>
    <message>
        <source>Main menu</source>
        <translation>Главное меню</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Begin at %1</source>
        <translation>Начало: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) · %1</source>
        <translation>
            <numerusform>%Ln звезда · %1</numerusform>
            <numerusform>%Ln звезды · %1</numerusform>
            <numerusform>%Ln звёзд · %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Кампания</translation>
    </message>
    <message>
        <source>More levels</source>
        <translation>Другие уровни</translation>
    </message>
    <message>
        <source>Random level</source>
        <translation>Случайный уровень</translation>
    </message>
    <message>
        <source>Map designer</source>
        <translation>Редактор карт</translation>
    </message>
    <message>
        <source>Load a game</source>
        <translation>Загрузить игру</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Повторы</translation>
    </message>
    <message>
        <source>Hold the frontier.</source>
        <translation>Удержите рубеж.</translation>
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation>Энциклопедия</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Справка</translation>
    </message>
</context>
<context>
    <name>ravelin::MainWindow</name>
    <message>
        <source>This game cannot be loaded</source>
        <translation>Не удаётся загрузить игру</translation>
    </message>
    <message>
        <source>This level cannot be played</source>
        <translation>На этом уровне нельзя играть</translation>
    </message>
    <message>
        <source>Unsaved edits could not be recovered</source>
        <translation>Не удалось восстановить правки</translation>
    </message>
    <message>
        <source>Recover unsaved edits?</source>
        <translation>Восстановить правки?</translation>
    </message>
    <message>
        <source>The designer closed with unsaved changes to %1.</source>
        <translation>Редактор закрылся, не сохранив изменения в «%1».</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Позже</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>An older save was loaded</source>
        <translation>Загружено более раннее сохранение</translation>
    </message>
    <message>
        <source>No save can be loaded</source>
        <translation>Ни одно сохранение не загружается</translation>
    </message>
    <message>
        <source>The backup was loaded</source>
        <translation>Загружена резервная копия</translation>
    </message>
    <message>
        <source>The autosave was damaged. It is kept as %1.</source>
        <translation>Автосохранение было повреждено. Оно сохранено как %1.</translation>
    </message>
</context>
<context>
    <name>ravelin::MenuScreen</name>
    <message>
        <source>Back to the main menu (Esc)</source>
        <translation>В главное меню (Esc)</translation>
    </message>
</context>
<context>
    <name>ravelin::Message</name>
    <message>
        <source>expected true or false</source>
        <translation>ожидалось true или false</translation>
    </message>
    <message>
        <source>expected bytes</source>
        <translation>ожидались байты</translation>
    </message>
    <message>
        <source>expected a number</source>
        <translation>ожидалось число</translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3</source>
        <translation>%1 вне диапазона от %2 до %3</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>ожидалось целое число</translation>
    </message>
    <message>
        <source>expected text in quotes</source>
        <translation>ожидался текст в кавычках</translation>
    </message>
    <message>
        <source>expected a list in [ ]</source>
        <translation>ожидался список в [ ]</translation>
    </message>
    <message>
        <source>expected fields in { }</source>
        <translation>ожидались поля в { }</translation>
    </message>
    <message>
        <source>unknown field %1; the fields here are %2</source>
        <translation>неизвестное поле %1; здесь допустимы %2</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1 нет среди значений %2</translation>
    </message>
    <message>
        <source>the field %1 is missing</source>
        <translation>отсутствует поле %1</translation>
    </message>
    <message>
        <source>past the limit of %1 lines</source>
        <translation>превышен предел числа строк (%1)</translation>
    </message>
    <message>
        <source>a line is past the limit of %1 characters</source>
        <translation>в строке превышен предел числа символов (%1)</translation>
    </message>
    <message>
        <source>too many faults; reading stops here</source>
        <translation>слишком много ошибок; чтение прервано</translation>
    </message>
    <message>
        <source>the rows above and below this comment are read as one map</source>
        <translation>строки выше и ниже этого комментария прочитаны как одна карта</translation>
    </message>
    <message>
        <source>this empty line is read as a row of blanks</source>
        <translation>эта пустая строка прочитана как ряд пробелов</translation>
    </message>
    <message>
        <source>not a text file in UTF-8, or in UTF-16 with a byte-order mark</source>
        <translation>это не текстовый файл в UTF-8 или в UTF-16 с меткой порядка байтов</translation>
    </message>
    <message>
        <source>Tiled&apos;s JSON cannot hold pictures, so the tiles&apos; are in %1 beside it. The level is whole without them.</source>
        <translation>JSON Tiled не хранит изображений, поэтому картинки тайлов лежат рядом, в %1. Уровень полон и без них.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>название</translation>
    </message>
    <message>
        <source>description</source>
        <translation>описание</translation>
    </message>
    <message>
        <source>mode</source>
        <translation>режим</translation>
    </message>
    <message>
        <source>scenery</source>
        <translation>декорации</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>правила</translation>
    </message>
    <message>
        <source>money</source>
        <translation>деньги</translation>
    </message>
    <message>
        <source>lives</source>
        <translation>жизни</translation>
    </message>
    <message>
        <source>allowed towers</source>
        <translation>доступные башни</translation>
    </message>
    <message>
        <source>town</source>
        <translation>город</translation>
    </message>
    <message>
        <source>routes</source>
        <translation>маршруты</translation>
    </message>
    <message>
        <source>waves</source>
        <translation>волны</translation>
    </message>
    <message>
        <source>An array holds only the tiles. Left out: %1.</source>
        <translation>Массив хранит только тайлы. Не вошли: %1.</translation>
    </message>
    <message>
        <source>the name must end in .ravelin, .tmx, .tmj, .csv, .tsv, .json, .txt or a source file&apos;s extension</source>
        <translation>имя должно оканчиваться на .ravelin, .tmx, .tmj, .csv, .tsv, .json, .txt или расширение файла с исходным кодом</translation>
    </message>
    <message>
        <source>past the limit of %1 different symbols</source>
        <translation>превышен предел числа разных символов (%1)</translation>
    </message>
    <message>
        <source>this is a rule set, not a map: give it with --rules</source>
        <translation>это набор правил, а не карта: укажите его через --rules</translation>
    </message>
    <message>
        <source>these are waves, not a map: give them with --waves</source>
        <translation>это волны, а не карта: укажите их через --waves</translation>
    </message>
    <message>
        <source>no such file, and no shipped level has that id</source>
        <translation>нет ни такого файла, ни встроенного уровня с таким id</translation>
    </message>
    <message>
        <source>unknown gids %1: say what they are with --legend &apos;GID=TILE,...&apos;</source>
        <translation>неизвестные GID %1: задайте их через --legend &apos;GID=TILE,...&apos;</translation>
    </message>
    <message>
        <source>unknown symbols %1: say what they are with --legend &apos;SYMBOL=TILE,...&apos;</source>
        <translation>неизвестные символы %1: задайте их через --legend &apos;SYMBOL=TILE,...&apos;</translation>
    </message>
    <message>
        <source>unknown enemy %1</source>
        <translation>неизвестный враг %1</translation>
    </message>
    <message>
        <source>: map it with --enemies &apos;THEIRS=OURS,...&apos; to one of %1</source>
        <translation>: сопоставьте его через --enemies &apos;THEIRS=OURS,...&apos; с одним из %1</translation>
    </message>
    <message>
        <source>--%1: %2 is not one of %3</source>
        <translation>--%1: %2 нет среди значений %3</translation>
    </message>
    <message>
        <source>Use the waves of a waves.txt file.</source>
        <translation>Взять волны из файла waves.txt.</translation>
    </message>
    <message>
        <source>Use a shipped rule set or a *.rules.json file.</source>
        <translation>Взять встроенный набор правил или файл *.rules.json.</translation>
    </message>
    <message>
        <source>Play the map in this mode.</source>
        <translation>Играть на карте в этом режиме.</translation>
    </message>
    <message>
        <source>Normal unless given.</source>
        <translation>По умолчанию — normal.</translation>
    </message>
    <message>
        <source>The starting money.</source>
        <translation>Деньги в начале игры.</translation>
    </message>
    <message>
        <source>The starting lives.</source>
        <translation>Жизни в начале игры.</translation>
    </message>
    <message>
        <source>What the map&apos;s symbols or gids stand for; also space and other.</source>
        <translation>Что означают символы или GID карты; также space и other.</translation>
    </message>
    <message>
        <source>What the waves&apos; enemies stand for.</source>
        <translation>Кому соответствуют враги из волн.</translation>
    </message>
    <message>
        <source>nested past the limit of %1</source>
        <translation>превышен предел вложенности (%1)</translation>
    </message>
    <message>
        <source>this list does not say where its rows end: put each row on a line of its own</source>
        <translation>в списке неясно, где кончаются ряды: поместите каждый на отдельную строку</translation>
    </message>
    <message>
        <source>this row has a comma too many or too few</source>
        <translation>в этой строке лишняя запятая или её не хватает</translation>
    </message>
    <message>
        <source>a bracket on this line has no partner</source>
        <translation>в этой строке есть непарная скобка</translation>
    </message>
    <message>
        <source>a second array begins here, after the one on line %1: keep one in the file</source>
        <translation>здесь начинается второй массив, а первый — в строке %1: оставьте в файле один</translation>
    </message>
    <message>
        <source>%1: expected THEIRS=OURS at %2</source>
        <translation>%1: ожидалось THEIRS=OURS вместо %2</translation>
    </message>
    <message>
        <source>--legend: %1 is not one of %2</source>
        <translation>--legend: %1 нет среди значений %2</translation>
    </message>
    <message>
        <source>a folder of levels holds 1.tmx, 2.tmx and so on, and this one has none</source>
        <translation>в папке уровней должны быть 1.tmx, 2.tmx и так далее, а здесь их нет</translation>
    </message>
    <message>
        <source>a save or a replay holds its own level, rules and difficulty: leave out the options that change them</source>
        <translation>в сохранении или повторе уже есть уровень, правила и сложность: уберите параметры, которые их меняют</translation>
    </message>
    <message>
        <source>this row has %1 cells, but the others have %2</source>
        <translation>клеток в этой строке: %1, а в остальных: %2</translation>
    </message>
    <message>
        <source>the layer&apos;s data is damaged, or is not the %1 tiles that its size calls for</source>
        <translation>данные слоя повреждены или число тайлов не отвечает его размеру (нужно %1)</translation>
    </message>
    <message>
        <source>a gid must be a whole number from 0 to %1</source>
        <translation>GID должен быть целым числом от 0 до %1</translation>
    </message>
    <message>
        <source>the compression %1 is not zlib, gzip or zstd</source>
        <translation>сжатие %1 — не zlib, gzip или zstd</translation>
    </message>
    <message>
        <source>the encoding %1 is not csv or base64</source>
        <translation>кодировка %1 — не csv или base64</translation>
    </message>
    <message>
        <source>the map has no tile size</source>
        <translation>у карты не задан размер тайла</translation>
    </message>
    <message>
        <source>this layer lies too far from the map</source>
        <translation>этот слой слишком далеко от карты</translation>
    </message>
    <message>
        <source>past the limit of %1 cells in all layers</source>
        <translation>превышен предел числа клеток во всех слоях (%1)</translation>
    </message>
    <message>
        <source>this layer&apos;s offset is rounded to whole tiles</source>
        <translation>смещение этого слоя округлено до целых тайлов</translation>
    </message>
    <message>
        <source>tiles of this layer lie off the map, and are left out</source>
        <translation>тайлы этого слоя, лежащие вне карты, пропущены</translation>
    </message>
    <message>
        <source>the tileset cannot be read: %1</source>
        <translation>не удаётся прочитать набор тайлов: %1</translation>
    </message>
    <message>
        <source>this object is left out: only polylines and the town are read</source>
        <translation>объект пропущен: читаются только ломаные и город</translation>
    </message>
    <message>
        <source>this object lies more than %1 tiles from the map&apos;s corner</source>
        <translation>этот объект дальше %1 кл. от угла карты</translation>
    </message>
    <message>
        <source>a level has at most one town, a rectangle that lies on the map</source>
        <translation>на уровне может быть лишь один город — прямоугольник в пределах карты</translation>
    </message>
    <message>
        <source>this is a Tiled %1, not a map</source>
        <translation>это файл Tiled типа %1, а не карта</translation>
    </message>
    <message>
        <source>the map is %1; only orthogonal maps can be played</source>
        <translation>тип карты — %1; играть можно только на ортогональных</translation>
    </message>
    <message>
        <source>%1 is not a usable number</source>
        <translation>%1 — недопустимое число</translation>
    </message>
    <message>
        <source>past the limit of %1 values in one file</source>
        <translation>превышен предел числа значений в файле (%1)</translation>
    </message>
    <message>
        <source>not valid XML: %1</source>
        <translation>некорректный XML: %1</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Игра окончена.</translation>
    </message>
    <message>
        <source>Not enough money.</source>
        <translation>Не хватает денег.</translation>
    </message>
    <message>
        <source>That cell is off the map.</source>
        <translation>Эта клетка за краем карты.</translation>
    </message>
    <message>
        <source>Towers stand on pads and open field only.</source>
        <translation>Башни ставят только на площадки и в поле.</translation>
    </message>
    <message>
        <source>That cell is not on your half.</source>
        <translation>Эта клетка не на вашей половине.</translation>
    </message>
    <message>
        <source>A tower already stands there.</source>
        <translation>Там уже стоит башня.</translation>
    </message>
    <message>
        <source>Nothing is built on a drawn route.</source>
        <translation>На заданном маршруте строить нельзя.</translation>
    </message>
    <message>
        <source>Creatures will surface there.</source>
        <translation>Там вылезут враги.</translation>
    </message>
    <message>
        <source>A walker is standing there.</source>
        <translation>Там кто-то стоит.</translation>
    </message>
    <message>
        <source>That would seal the route.</source>
        <translation>Это перекроет маршрут.</translation>
    </message>
    <message>
        <source>That would wall in a walker.</source>
        <translation>Так кто-то окажется замурован.</translation>
    </message>
    <message>
        <source>This level does not allow that tower.</source>
        <translation>На этом уровне такая башня недоступна.</translation>
    </message>
    <message>
        <source>You have no tower there.</source>
        <translation>Там нет вашей башни.</translation>
    </message>
    <message>
        <source>This tower cannot be upgraded further.</source>
        <translation>Эту башню больше нельзя улучшить.</translation>
    </message>
    <message>
        <source>This tower is at its top level: choose a specialisation.</source>
        <translation>Башня достигла высшего уровня: выберите специализацию.</translation>
    </message>
    <message>
        <source>This tower cannot take that specialisation now.</source>
        <translation>Эта специализация сейчас недоступна башне.</translation>
    </message>
    <message>
        <source>Towers do not sell under these rules.</source>
        <translation>По этим правилам башни не продаются.</translation>
    </message>
    <message>
        <source>This tower does not aim.</source>
        <translation>Эта башня не выбирает цель.</translation>
    </message>
    <message>
        <source>There are no more waves to call.</source>
        <translation>Волн больше нет.</translation>
    </message>
    <message>
        <source>The next wave waits until this one is over.</source>
        <translation>Следующая волна ждёт конца текущей.</translation>
    </message>
    <message>
        <source>Aim it at open ground that enemies can walk on.</source>
        <translation>Цельтесь в открытое место, где могут идти враги.</translation>
    </message>
    <message>
        <source>That ability is not ready yet.</source>
        <translation>Умение ещё не готово.</translation>
    </message>
    <message>
        <source>Only a siege has troops.</source>
        <translation>Войска есть только в осаде.</translation>
    </message>
    <message>
        <source>A siege has no endless play.</source>
        <translation>В осаде нет бесконечной игры.</translation>
    </message>
    <message>
        <source>That kind cannot be sent as a troop.</source>
        <translation>Таких бойцов отправлять нельзя.</translation>
    </message>
    <message>
        <source>The barracks cannot hold that many.</source>
        <translation>Казарма столько не вместит.</translation>
    </message>
    <message>
        <source>Troops cannot reach that cell.</source>
        <translation>Войскам не дойти до этой клетки.</translation>
    </message>
    <message>
        <source>No troops are gathering.</source>
        <translation>В точке сбора нет войск.</translation>
    </message>
    <message>
        <source>the game&apos;s %1 does not fit its level and rules</source>
        <translation>раздел игры %1 не соответствует её уровню и правилам</translation>
    </message>
    <message>
        <source>a generated level is at least %1 × %2 cells</source>
        <translation>наименьший размер случайного уровня — %1 × %2</translation>
    </message>
    <message>
        <source>A road level from seed %1. Hold the bends, and let nothing through.</source>
        <translation>Дорога из сида %1. Держите повороты и никого не пропускайте.</translation>
    </message>
    <message>
        <source>A maze level from seed %1. Wall the field and make them walk.</source>
        <translation>Лабиринт из сида %1. Застройте поле стенами, и пусть побегают.</translation>
    </message>
    <message>
        <source>A town level from seed %1. They tunnel up on every side.</source>
        <translation>Город из сида %1. Враги лезут из-под земли со всех сторон.</translation>
    </message>
    <message>
        <source>A siege level from seed %1. Bring the other castle down.</source>
        <translation>Осада из сида %1. Сокрушите замок соперника.</translation>
    </message>
    <message>
        <source>only a siege has an opponent, and every siege has one</source>
        <translation>соперник бывает только в осаде, и в ней он обязателен</translation>
    </message>
    <message>
        <source>this order is written %1</source>
        <translation>этот приказ записывается так: %1</translation>
    </message>
    <message>
        <source>the tick</source>
        <translation>такт</translation>
    </message>
    <message>
        <source>the game&apos;s history does not fit the game</source>
        <translation>история игры не соответствует самой игре</translation>
    </message>
    <message>
        <source>the town lies outside the map</source>
        <translation>город лежит за пределами карты</translation>
    </message>
    <message>
        <source>The level has no start.</source>
        <translation>На уровне нет старта.</translation>
    </message>
    <message>
        <source>The level has no start, and no cell outside the exclusion zone reaches the town.</source>
        <translation>На уровне нет старта, и ни из одной клетки вне запретной зоны не дойти до города.</translation>
    </message>
    <message>
        <source>The level has no end.</source>
        <translation>На уровне нет финиша.</translation>
    </message>
    <message>
        <source>The road is cut: the start at %1,%2 reaches no goal.</source>
        <translation>Дорога разорвана: от старта в клетке %1,%2 не дойти до цели.</translation>
    </message>
    <message>
        <source>The route from %1,%2 never crosses the map.</source>
        <translation>Маршрут из точки %1,%2 не проходит по карте.</translation>
    </message>
    <message>
        <source>The start at %1,%2 lies in the exclusion zone.</source>
        <translation>Старт в клетке %1,%2 находится в запретной зоне.</translation>
    </message>
    <message>
        <source>A siege has two castles, and no town or drawn route.</source>
        <translation>В осаде должно быть два замка, без города и заданных маршрутов.</translation>
    </message>
    <message>
        <source>The rule set has no troops to send in a siege.</source>
        <translation>В наборе правил нет войск для осады.</translation>
    </message>
    <message>
        <source>The castle at %1,%2 does not reach the other side.</source>
        <translation>От замка в клетке %1,%2 не дойти до другой стороны.</translation>
    </message>
    <message>
        <source>Neither the level nor its rule set has any waves.</source>
        <translation>Волн нет ни в уровне, ни в его наборе правил.</translation>
    </message>
    <message>
        <source>Wave %1 has an unknown enemy, %2.</source>
        <translation>В волне %1 неизвестный враг: %2.</translation>
    </message>
    <message>
        <source>Wave %1 uses start %2, but the level has only %3.</source>
        <translation>Волна %1 использует старт %2, а на уровне их только %3.</translation>
    </message>
    <message>
        <source>The allowed tower %1 is not in the rule set.</source>
        <translation>Доступной башни %1 нет в наборе правил.</translation>
    </message>
    <message>
        <source>There is nowhere to build a tower.</source>
        <translation>Негде построить башню.</translation>
    </message>
    <message>
        <source>The pad at %1,%2 lies on a drawn route.</source>
        <translation>Площадка %1,%2 лежит на заданном маршруте.</translation>
    </message>
    <message>
        <source>The pad at %1,%2 reaches nothing.</source>
        <translation>С площадки %1,%2 ни до чего не достать.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Без названия</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Нормально</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Сложно</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Новичок</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Любитель</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Эксперт</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Дорога</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Лабиринт</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Город</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Осада</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln wave(s)</source>
        <translation>
            <numerusform>%1 · %Ln волна</numerusform>
            <numerusform>%1 · %Ln волны</numerusform>
            <numerusform>%1 · %Ln волн</numerusform>
        </translation>
    </message>
    <message>
        <source>a route needs at least two points</source>
        <translation>маршруту нужны хотя бы две точки</translation>
    </message>
    <message>
        <source>a route lies within %1 tiles of the map&apos;s corner, and is at most %2 long</source>
        <translation>маршрут должен быть не дальше %1 кл. от угла карты и не длиннее %2</translation>
    </message>
    <message>
        <source>this row has %1 cells, but the first row has %2</source>
        <translation>клеток в этой строке: %1, а в первой: %2</translation>
    </message>
    <message>
        <source>%1 in column %2 is not a tile code (0, or 2 to 12)</source>
        <translation>%1 в столбце %2 — не код тайла (0 или от 2 до 12)</translation>
    </message>
    <message>
        <source>the map has no cells</source>
        <translation>на карте нет клеток</translation>
    </message>
    <message>
        <source>the map is past the limit of %1 × %1 cells</source>
        <translation>карта больше предельного размера %1 × %1</translation>
    </message>
    <message>
        <source>a rock covers one cell: no radius</source>
        <translation>скала занимает одну клетку: radius не нужен</translation>
    </message>
    <message>
        <source>the tile must be water, lava or rock</source>
        <translation>тайл должен быть water, lava или rock</translation>
    </message>
    <message>
        <source>an ability has either &quot;airstrike&quot; or &quot;terrain&quot;</source>
        <translation>у умения должно быть либо &quot;airstrike&quot;, либо &quot;terrain&quot;</translation>
    </message>
    <message>
        <source>the look %1 is not one of %2</source>
        <translation>облика %1 нет среди значений %2</translation>
    </message>
    <message>
        <source>the id %1 must be up to 40 lower-case letters, digits, - or _, and begin with a letter</source>
        <translation>id %1 должен начинаться с буквы и содержать до 40 строчных латинских букв, цифр, - или _</translation>
    </message>
    <message>
        <source>the enemy %1 lets out %2, which is not an enemy</source>
        <translation>враг %1 выпускает %2, но такого врага нет</translation>
    </message>
    <message>
        <source>the enemy %1 splits into itself, or into more than %2 others</source>
        <translation>враг %1 распадается на самого себя или на слишком много других (больше %2)</translation>
    </message>
    <message>
        <source>past the limit of %1 kinds in one list</source>
        <translation>превышен предел числа видов в списке (%1)</translation>
    </message>
    <message>
        <source>the id %1 is used twice</source>
        <translation>id %1 использован дважды</translation>
    </message>
    <message>
        <source>a tower has from 1 to %1 levels</source>
        <translation>число уровней башни — от 1 до %1</translation>
    </message>
    <message>
        <source>a tower has at most %1 specialisations</source>
        <translation>число специализаций башни — не больше %1</translation>
    </message>
    <message>
        <source>&quot;least&quot; is more than &quot;most&quot;</source>
        <translation>&quot;least&quot; больше, чем &quot;most&quot;</translation>
    </message>
    <message>
        <source>past the limit of %1 waves</source>
        <translation>превышен предел числа волн (%1)</translation>
    </message>
    <message>
        <source>wave %1 goes past the limit of %2 enemies</source>
        <translation>в волне %1 превышен предел числа врагов (%2)</translation>
    </message>
    <message>
        <source>the columns must be wave, event, count, enemy and the interval in milliseconds</source>
        <translation>столбцы должны быть такими: волна, событие, количество, враг и интервал в миллисекундах</translation>
    </message>
    <message>
        <source>this line is no event, and is taken for a title</source>
        <translation>эта строка — не событие и принята за заголовок</translation>
    </message>
    <message>
        <source>expected &quot;spawn&quot; or &quot;delay&quot; after the wave, not %1</source>
        <translation>после волны ожидалось &quot;spawn&quot; или &quot;delay&quot;, а не %1</translation>
    </message>
    <message>
        <source>a delay is written wave,delay,ms</source>
        <translation>задержка записывается так: волна,delay,мс</translation>
    </message>
    <message>
        <source>the delay</source>
        <translation>задержка</translation>
    </message>
    <message>
        <source>a spawn is written wave,spawn,count,enemy,interval-ms[,start]</source>
        <translation>выход врагов записывается так: волна,spawn,количество,враг,интервал-мс[,старт]</translation>
    </message>
    <message>
        <source>the count</source>
        <translation>количество</translation>
    </message>
    <message>
        <source>the interval</source>
        <translation>интервал</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>старт</translation>
    </message>
    <message>
        <source>the wave</source>
        <translation>волна</translation>
    </message>
    <message>
        <source>no line here is a spawn or a delay</source>
        <translation>здесь нет ни одной строки spawn или delay</translation>
    </message>
    <message>
        <source>the waves are not numbered 1, 2, 3: wave %1 is played as wave %2</source>
        <translation>волны пронумерованы не по порядку 1, 2, 3: волна %1 пойдёт как волна %2</translation>
    </message>
    <message>
        <source>the file is damaged or cut short</source>
        <translation>файл повреждён или обрезан</translation>
    </message>
    <message>
        <source>not a Ravelin save or replay, or damaged at its start</source>
        <translation>это не сохранение и не повтор Ravelin, либо начало файла повреждено</translation>
    </message>
    <message>
        <source>the file is damaged: its checksum does not match</source>
        <translation>файл повреждён: контрольная сумма не совпадает</translation>
    </message>
    <message>
        <source>the file is past the limit of %1 MiB</source>
        <translation>файл больше предела в %1 МиБ</translation>
    </message>
    <message>
        <source>not a regular file</source>
        <translation>это не обычный файл</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>нет такого файла</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>не удаётся прочитать: %1</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>не удаётся записать: %1</translation>
    </message>
    <message>
        <source>expected a file of format %1, not %2</source>
        <translation>ожидался файл формата %1, а не %2</translation>
    </message>
    <message>
        <source>the version must be a whole number from 1</source>
        <translation>версия должна быть целым числом от 1</translation>
    </message>
    <message>
        <source>written by a newer release of Ravelin (format version %1; this release reads up to %2)</source>
        <translation>записано более новой версией Ravelin (версия формата %1; эта читает до %2)</translation>
    </message>
    <message>
        <source>the field %1 is given twice</source>
        <translation>поле %1 указано дважды</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>некорректный JSON: %1</translation>
    </message>
    <message>
        <source>%1 is not a shipped rule set: they are %2</source>
        <translation>%1 — не встроенный набор правил; есть такие: %2</translation>
    </message>
    <message>
        <source>the rule sets extend each other in a circle, or more than %1 deep</source>
        <translation>наборы правил наследуются по кругу или на глубину больше %1</translation>
    </message>
    <message>
        <source>a siege has no waves to balance</source>
        <translation>в осаде нет волн для балансировки</translation>
    </message>
    <message>
        <source>Wave %1 is a spike: it takes far more lives than those before it.</source>
        <translation>Волна %1 — скачок сложности: она отнимает куда больше жизней, чем предыдущие.</translation>
    </message>
    <message>
        <source>%1 alone wins.</source>
        <translation>Для победы хватает одних башен «%1».</translation>
    </message>
    <message>
        <source>No winning game used the pad at %1,%2.</source>
        <translation>Площадка %1,%2 не пригодилась ни в одной победе.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4</source>
        <translation>%1: нужно целое число от %2 до %3, а не %4</translation>
    </message>
    <message>
        <source>The rule set has no tower %1.</source>
        <translation>В наборе правил нет башни %1.</translation>
    </message>
    <message>
        <source>the choice</source>
        <translation>выбор</translation>
    </message>
    <message>
        <source>The rule set has no ability %1.</source>
        <translation>В наборе правил нет умения %1.</translation>
    </message>
    <message>
        <source>The rule set has no enemy %1.</source>
        <translation>В наборе правил нет врага %1.</translation>
    </message>
    <message>
        <source>chapter %1</source>
        <translation>глава %1</translation>
    </message>
    <message>
        <source>The expert wins every level on every difficulty.</source>
        <translation>Эксперт выигрывает все уровни на любой сложности.</translation>
    </message>
    <message>
        <source>Three clearly different builds win each level.</source>
        <translation>Каждый уровень выигрывают три явно разные сборки.</translation>
    </message>
    <message>
        <source>In the second half no kind of tower wins alone.</source>
        <translation>Во второй половине ни один вид башен не побеждает в одиночку.</translation>
    </message>
    <message>
        <source>Every tower and specialisation is in some best game.</source>
        <translation>Каждая башня и специализация встречается в одной из лучших игр.</translation>
    </message>
    <message>
        <source>The novice wins the first levels on easy.</source>
        <translation>Новичок выигрывает первые уровни на лёгкой сложности.</translation>
    </message>
    <message>
        <source>The novice loses the last levels on hard.</source>
        <translation>Новичок проигрывает последние уровни на высокой сложности.</translation>
    </message>
    <message>
        <source>Difficulty rises without spikes.</source>
        <translation>Сложность растёт без скачков.</translation>
    </message>
    <message>
        <source>A loss is gradual.</source>
        <translation>Поражение наступает постепенно.</translation>
    </message>
    <message>
        <source>Each enemy first comes alone and in small numbers.</source>
        <translation>Каждый враг сначала появляется отдельно и в малом числе.</translation>
    </message>
    <message>
        <source>cannot be written: there is no room for a temporary file</source>
        <translation>не удаётся записать: нет места для временного файла</translation>
    </message>
    <message>
        <source>is damaged, and cannot be set aside: %1</source>
        <translation>повреждён, и его не удаётся переименовать: %1</translation>
    </message>
    <message>
        <source>the tilesets and templates, counted each time they are used, are past the limit of %1 MiB</source>
        <translation>наборы тайлов и шаблоны с учётом каждого использования превышают предел в %1 МиБ</translation>
    </message>
    <message>
        <source>the routes together are past the limit of %1 tiles</source>
        <translation>общая длина маршрутов превышает предел (тайлов: %1)</translation>
    </message>
    <message>
        <source>%1 is on another machine: name it by a relative path</source>
        <translation>%1 находится на другом компьютере: укажите относительный путь</translation>
    </message>
    <message>
        <source>It is damaged and has no whole backup, so the campaign starts afresh. It is kept as %1.</source>
        <translation>Файл повреждён, и целой резервной копии нет, поэтому кампания начнётся заново. Он сохранён как %1.</translation>
    </message>
    <message>
        <source>Numbers and pace alone do not get there. Try other kinds of enemy, or change the money or the places to build.</source>
        <translation>Одного числа и темпа недостаточно. Попробуйте другие виды врагов либо измените деньги или места для башен.</translation>
    </message>
</context>
<context>
    <name>ravelin::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Мини-карта</translation>
    </message>
</context>
<context>
    <name>ravelin::Notice</name>
    <message>
        <source>…and %1 more.</source>
        <translation>…и ещё %1.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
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
        <translation>Волна %1</translation>
    </message>
</context>
<context>
    <name>ravelin::OfferGrid</name>
    <message>
        <source>Shift-click sends five.</source>
        <translation>Щелчок с Shift — сразу пять.</translation>
    </message>
</context>
<context>
    <name>ravelin::PauseMenu</name>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Загрузить</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation>Энциклопедия</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Кампания</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>Главное меню</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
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
        <translation>Вся карта (%1). Колесо — масштаб, перетаскивание — сдвиг.</translation>
    </message>
    <message>
        <source>Show the distance map (%1)</source>
        <translation>Показать карту расстояний (%1)</translation>
    </message>
    <message>
        <source>Wound back to before your last order. %1 plays on; the timeline leads forward again.</source>
        <translation>Отмотано до последнего приказа. %1 — продолжить; вернуться вперёд можно по шкале времени.</translation>
    </message>
    <message>
        <source>The last wave</source>
        <translation>Последняя волна</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Волна %1</translation>
    </message>
    <message>
        <source>Turned back three times, a walker now climbs over towers.</source>
        <translation>Врага трижды развернули, и теперь он лезет через башни.</translation>
    </message>
    <message>
        <source>The rest of the wall was not built.</source>
        <translation>Остальная часть стены не построена.</translation>
    </message>
</context>
<context>
    <name>ravelin::PlayTool</name>
    <message>
        <source>This tower comes with wave %1.</source>
        <translation>Эта башня откроется на волне %1.</translation>
    </message>
</context>
<context>
    <name>ravelin::PlaytestPanel</name>
    <message>
        <source>Starting lives left</source>
        <translation>Остаток начальных жизней</translation>
    </message>
    <message>
        <source>Watch a win</source>
        <translation>Смотреть победу</translation>
    </message>
    <message>
        <source>Balance waves…</source>
        <translation>Баланс волн…</translation>
    </message>
    <message>
        <source>This level cannot be played yet</source>
        <translation>На этом уровне пока нельзя играть</translation>
    </message>
    <message>
        <source>Balance the waves</source>
        <translation>Балансировка волн</translation>
    </message>
    <message>
        <source>The waves are rescaled until the bots&apos; results fit.
Easy: a novice usually wins.
Normal: an average player usually wins, and a novice does not.
Hard: only an expert usually wins.</source>
        <translation>Волны подгоняются, пока результаты ботов не подойдут.
Легко: новичок обычно побеждает.
Нормально: любитель обычно побеждает, а новичок нет.
Сложно: обычно побеждает только эксперт.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>The waves already fit, so there is nothing to change.</source>
        <translation>Волны уже подходят, менять нечего.</translation>
    </message>
    <message>
        <source>Balanced waves</source>
        <translation>Сбалансированные волны</translation>
    </message>
    <message>
        <source>The nearest waves that were found</source>
        <translation>Ближайший найденный вариант</translation>
    </message>
    <message>
        <source>Health of each wave: before (dashed) and after</source>
        <translation>Здоровье волн: до (пунктир) и после</translation>
    </message>
    <message>
        <source>Lives, before</source>
        <translation>Жизни, до</translation>
    </message>
    <message>
        <source>Lives, after</source>
        <translation>Жизни, после</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>No win yet</source>
        <translation>Побед пока нет</translation>
    </message>
    <message>
        <source>No win found</source>
        <translation>Побед не найдено</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Можно пройти</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Тест</translation>
    </message>
    <message>
        <source>Balancing…</source>
        <translation>Балансировка…</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Боты играют…</translation>
    </message>
    <message>
        <source>Can it be won?</source>
        <translation>Можно ли победить?</translation>
    </message>
    <message>
        <source>Bots of three skills play your level.</source>
        <translation>На уровне сыграют боты трёх рангов.</translation>
    </message>
    <message>
        <source>Stale: the level has changed since.</source>
        <translation>Устарело: уровень изменился.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s) on normal.</source>
        <translation>
            <numerusform>По %Ln игре на нормальной сложности.</numerusform>
            <numerusform>По %Ln играм на нормальной сложности.</numerusform>
            <numerusform>По %Ln играм на нормальной сложности.</numerusform>
        </translation>
    </message>
    <message>
        <source>Esc or an edit stops it.</source>
        <translation>Esc или правка остановит процесс.</translation>
    </message>
</context>
<context>
    <name>ravelin::Playtester</name>
    <message>
        <source>Balancing has stopped, because the level was edited.</source>
        <translation>Балансировка прервана: уровень изменён.</translation>
    </message>
</context>
<context>
    <name>ravelin::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>None. F5 plays the level.</source>
        <translation>Нет. F5 запускает уровень.</translation>
    </message>
</context>
<context>
    <name>ravelin::PropertiesSheet</name>
    <message>
        <source>Level properties</source>
        <translation>Свойства уровня</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Описание</translation>
    </message>
    <message>
        <source>Biome</source>
        <translation>Биом</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Луг</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Пустыня</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Снег</translation>
    </message>
    <message>
        <source>Volcanic</source>
        <translation>Вулкан</translation>
    </message>
    <message>
        <source>Scenery seed</source>
        <translation>Сид декораций</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Режим</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Оборона</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Осада</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Деньги</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Жизни</translation>
    </message>
    <message>
        <source>Allowed towers</source>
        <translation>Доступные башни</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>As in the rule set</source>
        <translation>Как в наборе правил</translation>
    </message>
    <message>
        <source>The level&apos;s own</source>
        <translation>Свой у уровня</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Из файла…</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Набор правил</translation>
    </message>
    <message>
        <source>Use a rule set</source>
        <translation>Выбор набора правил</translation>
    </message>
    <message>
        <source>Rule sets (*.json)</source>
        <translation>Наборы правил (*.json)</translation>
    </message>
    <message>
        <source>This rule set cannot be used</source>
        <translation>Этот набор правил нельзя использовать</translation>
    </message>
</context>
<context>
    <name>ravelin::ResultScreen</name>
    <message>
        <source>Victory</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>The campaign is won, and the frontier is safe.</source>
        <translation>Кампания пройдена, рубеж в безопасности.</translation>
    </message>
    <message>
        <source>Without a rewind</source>
        <translation>Без перемотки</translation>
    </message>
    <message>
        <source>Your best so far</source>
        <translation>Ваш новый рекорд</translation>
    </message>
    <message numerus="yes">
        <source>Keep %Ln life(s) for another star</source>
        <translation>
            <numerusform>Ещё звезда — если сберечь %Ln жизнь</numerusform>
            <numerusform>Ещё звезда — если сберечь %Ln жизни</numerusform>
            <numerusform>Ещё звезда — если сберечь %Ln жизней</numerusform>
        </translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>След. уровень</translation>
    </message>
    <message>
        <source>Play on, endlessly</source>
        <translation>Играть бесконечно</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Отмотать</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Кампания</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>Главное меню</translation>
    </message>
    <message>
        <source>The rival&apos;s castle has fallen.</source>
        <translation>Замок соперника пал.</translation>
    </message>
    <message>
        <source>Your castle has fallen.</source>
        <translation>Ваш замок пал.</translation>
    </message>
    <message>
        <source>You held out to the end of wave %1.</source>
        <translation>Вы продержались до конца волны %1.</translation>
    </message>
    <message>
        <source>The defence fell in wave %1.</source>
        <translation>Оборона пала на волне %1.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Your castle</source>
        <translation>Ваш замок</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Жизни</translation>
    </message>
    <message>
        <source>The rival&apos;s</source>
        <translation>Чужой замок</translation>
    </message>
    <message>
        <source>Got through</source>
        <translation>Прорвались</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Убито</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
</context>
<context>
    <name>ravelin::RoadTool</name>
    <message>
        <source>No road can reach that cell.</source>
        <translation>К этой клетке не проложить дорогу.</translation>
    </message>
    <message>
        <source>Lay a road</source>
        <translation>Прокладка дороги</translation>
    </message>
</context>
<context>
    <name>ravelin::RouteTool</name>
    <message>
        <source>Edit a route</source>
        <translation>Правка маршрута</translation>
    </message>
    <message>
        <source>Draw a route</source>
        <translation>Новый маршрут</translation>
    </message>
    <message>
        <source>Remove a route</source>
        <translation>Удаление маршрута</translation>
    </message>
</context>
<context>
    <name>ravelin::SaveList</name>
    <message>
        <source>★ Won without a rewind</source>
        <translation>★ Победа без перемотки</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>Lost in wave %1</source>
        <translation>Поражение на волне %1</translation>
    </message>
    <message>
        <source>Wave %1 of %2</source>
        <translation>Волна %1 из %2</translation>
    </message>
    <message>
        <source>%1 · Lives %2 · Money %3</source>
        <translation>%1 · Жизни %2 · Деньги %3</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Сохранения</translation>
    </message>
    <message>
        <source>It is damaged, but has a backup to load.</source>
        <translation>Повреждено, но можно загрузить резервную копию.</translation>
    </message>
</context>
<context>
    <name>ravelin::SaveSheet</name>
    <message>
        <source>Save the game</source>
        <translation>Сохранить игру</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>ravelin::Selection</name>
    <message>
        <source>Move tiles</source>
        <translation>Перемещение тайлов</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставка</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Стирание</translation>
    </message>
</context>
<context>
    <name>ravelin::Settings</name>
    <message>
        <source>Your settings were damaged</source>
        <translation>Ваши настройки были повреждены</translation>
    </message>
    <message>
        <source>Those that could be read are in use. The damaged file is kept as %1.</source>
        <translation>Используются те, что удалось прочитать. Повреждённый файл сохранён как %1.</translation>
    </message>
    <message>
        <source>Your settings cannot be read</source>
        <translation>Не удаётся прочитать ваши настройки</translation>
    </message>
    <message>
        <source>Your settings were not saved</source>
        <translation>Ваши настройки не сохранены</translation>
    </message>
</context>
<context>
    <name>ravelin::SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Разделы</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Общие</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Графика</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Музыка</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation>Звуки</translation>
    </message>
    <message>
        <source>Interface scale</source>
        <translation>Масштаб интерфейса</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Полный экран</translation>
    </message>
    <message>
        <source>Hints in play</source>
        <translation>Подсказки в игре</translation>
    </message>
    <message>
        <source>Turning them off and on again shows them all anew.</source>
        <translation>Выключите и включите, чтобы увидеть их все заново.</translation>
    </message>
    <message>
        <source>All effects</source>
        <translation>Все эффекты</translation>
    </message>
    <message>
        <source>Post effects</source>
        <translation>Постэффекты</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>Свечение</translation>
    </message>
    <message>
        <source>Tone mapping</source>
        <translation>Тональная коррекция</translation>
    </message>
    <message>
        <source>Chromatic aberration</source>
        <translation>Хроматическая аберрация</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Качество</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Низкое</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Среднее</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Высокое</translation>
    </message>
    <message>
        <source>Comfort</source>
        <translation>Комфорт</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Меньше анимации</translation>
    </message>
    <message>
        <source>Colour-blind palette</source>
        <translation>Палитра для дальтоников</translation>
    </message>
    <message>
        <source>The machines came to party</source>
        <translation>Машины пришли на вечеринку</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Секрет</translation>
    </message>
    <message>
        <source>Something is hiding here</source>
        <translation>Здесь что-то спрятано</translation>
    </message>
</context>
<context>
    <name>ravelin::ShopDialog</name>
    <message>
        <source>Build a tower</source>
        <translation>Построить башню</translation>
    </message>
    <message>
        <source>Point at one to see its range.</source>
        <translation>Наведите, чтобы увидеть радиус.</translation>
    </message>
</context>
<context>
    <name>ravelin::SkillResults</name>
    <message>
        <source>wins %1%</source>
        <translation>побед: %1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 · falls in %2</source>
        <translation>%1 · гибнет на волне %2</translation>
    </message>
</context>
<context>
    <name>ravelin::StarRow</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n звезда</numerusform>
            <numerusform>%n звезды</numerusform>
            <numerusform>%n звёзд</numerusform>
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
        <translation>Ваш замок</translation>
    </message>
    <message>
        <source>The rival&apos;s castle</source>
        <translation>Замок соперника</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Волна</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Жизни</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Деньги</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Save, load or leave (Esc)</source>
        <translation>Сохранить, загрузить, выйти (Esc)</translation>
    </message>
    <message>
        <source>Pause (%1)</source>
        <translation>Пауза (%1)</translation>
    </message>
    <message>
        <source>Speed: %1 is faster, %2 is slower</source>
        <translation>Скорость: %1 — быстрее, %2 — медленнее</translation>
    </message>
    <message>
        <source>Winner!</source>
        <translation>Победа!</translation>
    </message>
    <message>
        <source>Defeated</source>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>Установка</translation>
    </message>
    <message>
        <source>Awaiting start</source>
        <translation>Ждём начала</translation>
    </message>
    <message>
        <source>Wave in progress</source>
        <translation>Идёт волна</translation>
    </message>
    <message>
        <source>Troops at %1</source>
        <translation>Сила войск %1</translation>
    </message>
    <message>
        <source>Siege in progress</source>
        <translation>Идёт осада</translation>
    </message>
    <message>
        <source>+%1/s</source>
        <translation>+%1/с</translation>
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
        <translation>Пауза</translation>
    </message>
</context>
<context>
    <name>ravelin::StrokeTool</name>
    <message>
        <source>Erase</source>
        <translation>Стирание</translation>
    </message>
    <message>
        <source>Paint: %1</source>
        <translation>Рисование: %1</translation>
    </message>
</context>
<context>
    <name>ravelin::TileModel</name>
    <message>
        <source>%1 is not a tile code. They are 0, and 2 to 12.</source>
        <translation>%1 — не код тайла. Допустимы 0 и от 2 до 12.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Земля</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Дорога</translation>
    </message>
    <message>
        <source>Buildable</source>
        <translation>Площадка</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Финиш</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>Грязь</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Вода</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Лава</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Скала</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Лес</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Стена</translation>
    </message>
</context>
<context>
    <name>ravelin::TilePalette</name>
    <message>
        <source>Tiles</source>
        <translation>Тайлы</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>Код %1</translation>
    </message>
    <message>
        <source>Walk weight %1</source>
        <translation>Цена прохода %1</translation>
    </message>
    <message>
        <source>Nothing walks here</source>
        <translation>Здесь не пройти</translation>
    </message>
    <message>
        <source>Towers can stand here</source>
        <translation>Здесь можно ставить башни</translation>
    </message>
</context>
<context>
    <name>ravelin::TimelineBar</name>
    <message>
        <source>Take over from here</source>
        <translation>Взять управление</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Шкала времени</translation>
    </message>
    <message>
        <source>This release plays differently from the record, first seen at %1. It is put back on course at each wave.</source>
        <translation>В этой версии игра расходится с записью, начиная с %1. На каждой волне повтор выравнивается.</translation>
    </message>
    <message>
        <source>Drag to any moment</source>
        <translation>Перемотайте к любому моменту</translation>
    </message>
    <message>
        <source>%1 plays on from here, and forgets what came later</source>
        <translation>%1 — играть отсюда, забыв всё, что было дальше</translation>
    </message>
    <message>
        <source>Drag back to any moment and play on from there · %1 takes back an order</source>
        <translation>Отмотайте к любому моменту и играйте с него · %1 отменяет приказ</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Повтор</translation>
    </message>
</context>
<context>
    <name>ravelin::ToolBox</name>
    <message>
        <source>Drag to paint. Shift draws a line. A right click picks the tile.</source>
        <translation>Рисуйте мышью. Shift — линия. Правый щелчок берёт тайл.</translation>
    </message>
    <message>
        <source>Drag out a line.</source>
        <translation>Протяните линию.</translation>
    </message>
    <message>
        <source>Drag out a rectangle. With Shift, only its outline.</source>
        <translation>Растяните прямоугольник. С Shift — только контур.</translation>
    </message>
    <message>
        <source>Click to fill a region.</source>
        <translation>Щёлкните, чтобы залить область.</translation>
    </message>
    <message>
        <source>Drag to erase to ground. Shift draws a line.</source>
        <translation>Стирайте мышью до земли. Shift — линия.</translation>
    </message>
    <message>
        <source>Click where the road begins, then where it ends.</source>
        <translation>Щёлкните начало дороги, затем её конец.</translation>
    </message>
    <message>
        <source>Drag to select, and drag the selection to move it. Shift adds.</source>
        <translation>Выделите рамкой; выделенное можно перетащить. Shift добавляет.</translation>
    </message>
    <message>
        <source>Click to select a region, and drag it to move it. Shift adds.</source>
        <translation>Щелчок выделяет область; её можно перетащить. Shift добавляет.</translation>
    </message>
    <message>
        <source>Click point by point; Enter ends. Drag a point or a line. A right click removes it.</source>
        <translation>Ставьте точку за точкой; Enter завершает. Точки и линии можно тянуть, правый щелчок удаляет.</translation>
    </message>
    <message>
        <source>Drag out a town. The wheel resizes it, and with the right button held, its zone.</source>
        <translation>Растяните город. Колесо меняет его размер, а с зажатой правой кнопкой — размер зоны.</translation>
    </message>
</context>
<context>
    <name>ravelin::ToolStrip</name>
    <message>
        <source>Tools</source>
        <translation>Инструменты</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Симметрия</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Кисть</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Линия</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Заливка</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Ластик</translation>
    </message>
    <message>
        <source>Lay a road</source>
        <translation>Проложить дорогу</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Выделение</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Палочка</translation>
    </message>
    <message>
        <source>Draw a route</source>
        <translation>Задать маршрут</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Город</translation>
    </message>
    <message>
        <source>Size </source>
        <translation>Размер </translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Размер кисти</translation>
    </message>
    <message>
        <source>Brush size ([ and ])</source>
        <translation>Размер кисти ([ и ])</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>Увеличить кисть</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>Уменьшить кисть</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>Без симметрии</translation>
    </message>
    <message>
        <source>Mirror left and right</source>
        <translation>Зеркало: лево и право</translation>
    </message>
    <message>
        <source>Mirror top and bottom</source>
        <translation>Зеркало: верх и низ</translation>
    </message>
    <message>
        <source>Mirror both ways</source>
        <translation>Зеркало по двум осям</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Поворот на 180°</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Поворот на 90°</translation>
    </message>
</context>
<context>
    <name>ravelin::TownPanel</name>
    <message>
        <source>The goal is a town</source>
        <translation>Цель — город</translation>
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
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Зона</translation>
    </message>
    <message>
        <source>Place the town</source>
        <translation>Размещение города</translation>
    </message>
    <message>
        <source>Remove the town</source>
        <translation>Удаление города</translation>
    </message>
    <message>
        <source>Change the town</source>
        <translation>Изменение города</translation>
    </message>
</context>
<context>
    <name>ravelin::TownTool</name>
    <message>
        <source>Move the town</source>
        <translation>Перемещение города</translation>
    </message>
    <message>
        <source>Place the town</source>
        <translation>Размещение города</translation>
    </message>
    <message>
        <source>Resize the exclusion zone</source>
        <translation>Размер запретной зоны</translation>
    </message>
    <message>
        <source>Resize the town</source>
        <translation>Размер города</translation>
    </message>
</context>
<context>
    <name>ravelin::UpgradeDialog</name>
    <message>
        <source>Level %1 of %2</source>
        <translation>Уровень %1 из %2</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Первый</translation>
    </message>
    <message>
        <source>Fires on the enemy nearest its goal</source>
        <translation>Бьёт врага, ближайшего к цели</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Задний</translation>
    </message>
    <message>
        <source>Fires on the enemy furthest from its goal</source>
        <translation>Бьёт врага, самого далёкого от цели</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Ближний</translation>
    </message>
    <message>
        <source>Fires on the enemy nearest the tower</source>
        <translation>Бьёт врага, ближайшего к башне</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>Сильный</translation>
    </message>
    <message>
        <source>Fires on the enemy with the most health</source>
        <translation>Бьёт врага с наибольшим здоровьем</translation>
    </message>
    <message>
        <source>Weakest</source>
        <translation>Слабый</translation>
    </message>
    <message>
        <source>Fires on the enemy with the least health</source>
        <translation>Бьёт врага с наименьшим здоровьем</translation>
    </message>
    <message>
        <source>Upgrade · %1</source>
        <translation>Улучшить · %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 earned</source>
        <translation>Заработано: %1</translation>
    </message>
    <message>
        <source>Lives given: %1</source>
        <translation>Дано жизней: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln kill(s) · %1 damage dealt</source>
        <translation>
            <numerusform>%Ln убийство · урон: %1</numerusform>
            <numerusform>%Ln убийства · урон: %1</numerusform>
            <numerusform>%Ln убийств · урон: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Sell · %1</source>
        <translation>Продать · %1</translation>
    </message>
</context>
<context>
    <name>ravelin::WaitNote</name>
    <message>
        <source>One moment…</source>
        <translation>Минутку…</translation>
    </message>
</context>
<context>
    <name>ravelin::WaveChart</name>
    <message>
        <source>Health and income of each wave</source>
        <translation>Здоровье и доход каждой волны</translation>
    </message>
    <message>
        <source>Health is drawn on a square-root scale, so that early waves show.</source>
        <translation>Здоровье дано по шкале квадратного корня, чтобы были видны ранние волны.</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Волна %1</translation>
    </message>
    <message>
        <source>Each wave</source>
        <translation>По волнам</translation>
    </message>
    <message>
        <source>▮ Health %1</source>
        <translation>▮ Здоровье %1</translation>
    </message>
    <message>
        <source>▮ Health</source>
        <translation>▮ Здоровье</translation>
    </message>
    <message>
        <source>— Income %1</source>
        <translation>— Доход %1</translation>
    </message>
    <message>
        <source>— Income</source>
        <translation>— Доход</translation>
    </message>
</context>
<context>
    <name>ravelin::WaveModel</name>
    <message>
        <source>Edit wave %1</source>
        <translation>Правка волны %1</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 мс</translation>
    </message>
    <message>
        <source>By turns</source>
        <translation>По очереди</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>Старт %1</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Волна</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Событие</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Враг</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Интервал</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Откуда</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Задержка</translation>
    </message>
</context>
<context>
    <name>ravelin::WavePanel</name>
    <message>
        <source>Copy them here to edit</source>
        <translation>Скопировать для правки</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Волна</translation>
    </message>
    <message>
        <source>Add a wave after this one</source>
        <translation>Добавить волну после этой</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Add a spawn to this wave</source>
        <translation>Добавить в волну выход врагов</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Задержка</translation>
    </message>
    <message>
        <source>Add a delay to this wave</source>
        <translation>Добавить в волну задержку</translation>
    </message>
    <message>
        <source>Duplicate the selected events, or the wave if all of it is selected</source>
        <translation>Дублировать выбранные события или волну, если она выбрана целиком</translation>
    </message>
    <message>
        <source>Move the event up, or the wave if all of it is selected</source>
        <translation>Поднять событие или волну, если она выбрана целиком</translation>
    </message>
    <message>
        <source>Move the event down, or the wave if all of it is selected</source>
        <translation>Опустить событие или волну, если она выбрана целиком</translation>
    </message>
    <message>
        <source>Remove the selected events</source>
        <translation>Удалить выбранные события</translation>
    </message>
    <message>
        <source>Fill a range of waves by a growth rule</source>
        <translation>Заполнить диапазон волн по правилу роста</translation>
    </message>
    <message>
        <source>Copy the rule set&apos;s waves</source>
        <translation>Копирование волн из правил</translation>
    </message>
    <message>
        <source>Add a wave</source>
        <translation>Добавление волны</translation>
    </message>
    <message>
        <source>Add an event</source>
        <translation>Добавление события</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублирование</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Изменение порядка</translation>
    </message>
    <message>
        <source>Remove events</source>
        <translation>Удаление событий</translation>
    </message>
    <message>
        <source>A siege has no waves: the rival sends troops.</source>
        <translation>В осаде нет волн: войска шлёт соперник.</translation>
    </message>
    <message>
        <source>With no waves of its own, the level plays its rule set&apos;s %1.</source>
        <translation>Своих волн у уровня нет, он берёт их из набора правил (%1).</translation>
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
        <translation>Волн больше нет</translation>
    </message>
    <message>
        <source>No enemies</source>
        <translation>Врагов нет</translation>
    </message>
</context>
<context>
    <name>ravelin::WaveTable</name>
    <message>
        <source> ms</source>
        <translation> мс</translation>
    </message>
    <message>
        <source>Wave events</source>
        <translation>События волн</translation>
    </message>
</context>
<context>
    <name>ravelin::Widgets</name>
    <message>
        <source>%1M</source>
        <comment>millions</comment>
        <translation>%1 млн</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
</TS>
