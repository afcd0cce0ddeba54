// Rule sets: how one extends another, and how their mistakes are named.
#include "model/storage/RulesFile.h"
#include "tests/runner/Suite.h"

namespace ravelin {

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void extendingChangesOnlyWhatItNames() {
        const RuleSet changed =
            rulesWith(R"("towers": [{"id": "cannon", "levels": [{}, {"attack": {"damage": 7}}]}])");
        RuleSet expected = loadRules("standard");
        expected.towers[expected.findTower(u"cannon")->index].levels[1].attack->damage = Health{7};
        QVERIFY(treeOf(changed) == treeOf(expected));
    }

    void nullTakesAFieldAway() { QVERIFY(!rulesWith(R"("refund": null)").refund); }

    void fileMayExtendAFileButNotItself() {
        const Scratch folder;
        folder.write("base.rules.json", R"({"extends": "slicer", "money": 1, "lives": 2})");
        const RuleSet rules = loadRules(
            folder.write("top.rules.json", R"({"extends": "base.rules.json", "lives": 3})"));
        QCOMPARE(rules.money, Money{1});
        QCOMPARE(rules.lives, Lives{3});
        folder.write("base.rules.json", R"({"extends": "./top.rules.json"})");
        VERIFY_CONTAINS(errorOf([&] { loadRules(folder.filePath("top.rules.json")); }), "circle");
    }

    void mistakesGivePlaceAndCause_data() {
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("message");
        QTest::newRow("negative")
            << R"("towers": [{"id": "rapid", "levels": [{"price": -5}]}])"
            << R"(:3: towers["rapid"].levels[0].price: -5 is not between 0 and)";
        QTest::newRow("typo") << R"("enemies": [{"id": "fast", "sped": 2}])"
                              << R"(:3: enemies["fast"]: unknown field "sped")";
        QTest::newRow("type") << R"("money": "lots")" << ":3: money: expected a number";
        QTest::newRow("fraction") << R"("lives": 1.5)" << "expected a whole number";
        QTest::newRow("missing") << R"("enemies": [{"id": "orc", "speed": 1}])"
                                 << R"(:3: enemies["orc"]: the field "health" is missing)";
        QTest::newRow("choice")
            << R"("towers": [{"id": "rapid", "levels": [{"attack": {"hits": "sea"}}]}])"
            << "is not one of ground, air, both";
        QTest::newRow("no reload")
            << R"("towers": [{"id": "rapid", "levels": [{"attack": {"reloadMs": 0}}]}])"
            << "reloadMs: 0";
        QTest::newRow("id") << R"("enemies": [{"id": "A,b", "health": 1, "speed": 1}])"
                            << "lower-case";
        QTest::newRow("twice")
            << R"("enemies": [{"id": "fast"}, {"id": "fast", "health": 1, "speed": 1}])"
            << "used twice";
        QTest::newRow("unknown child")
            << R"("enemies": [{"id": "fast", "splitsInto": {"enemy": "orc"}}])" << "\"orc\"";
        QTest::newRow("own child")
            << R"("enemies": [{"id": "fast", "splitsInto": {"enemy": "fast"}}])"
            << "splits into itself";
    }

    void mistakesGivePlaceAndCause() {
        QFETCH(QString, json);
        QFETCH(QString, message);
        const Scratch folder;
        const QString path = folder.write("my.rules.json", "{\n\"extends\": \"standard\",\n" +
                                                               json.toUtf8() + "\n}");
        const QString error = errorOf([&] { loadRules(path); });
        VERIFY_CONTAINS(error, message);
        QVERIFY(error.startsWith(path + ':'));
    }

    void aVastExtensionIsRefusedWithoutComparingEveryPair() {
        QStringList enemies;
        QStringList fields;
        for (int number = 0; number < 100'000; ++number) {
            enemies << QString(R"({"id": "e%1"})").arg(number);
            fields << QString(R"("f%1": 1)").arg(number);
        }
        VERIFY_CONTAINS(errorOf([&] { rulesWith(R"("enemies": [)" + enemies.join(u',') + u']'); }),
                        R"("health" is missing)");
        VERIFY_CONTAINS(errorOf([&] { rulesWith(fields.join(u',')); }), R"(unknown field "f0")");
    }

    void unknownSetListsTheShippedOnes() {
        VERIFY_CONTAINS(errorOf([] { loadRules("standrd"); }), "slicer, standard");
    }
};

RAVELIN_SUITE(RulesTest)

} // namespace ravelin

#include "RulesTest.moc"
