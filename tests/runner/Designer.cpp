#include "tests/runner/Designer.h"

#include "model/storage/LevelFile.h"
#include "views/designer/TilePalette.h"

#include <QAction>
#include <QFileDialog>
#include <QLineEdit>

namespace ravelin {

Designer::Designer(const QString& picture, const QString& waves) {
    if (picture.isEmpty()) {
        click("designer");
        return;
    }
    saveLevel(path(), levelOf(picture, waves));
    window.edit(path());
    settle();
}

QString Designer::picture() const {
    QString text;
    level().tiles.bounds().forEach([&](Cell cell) {
        text += cell.x == 0 && cell.y > 0 ? "/" : "";
        text += tileLetters[static_cast<int>(level().tiles[cell])];
    });
    return text;
}

void Designer::choose(Tile tile) {
    const auto* palette = shown<TilePalette>(window);
    const int row = static_cast<int>(std::ranges::find(allTiles, tile) - allTiles.begin());
    QTest::mouseClick(palette->viewport(), Qt::LeftButton, {},
                      palette->visualItemRect(palette->item(row)).center());
}

void Designer::command(const QString& name) {
    window.findChild<QAction*>(name)->trigger();
    settle();
}

void Designer::fill(const QString& name, const QString& text) {
    click(name);
    press(Qt::Key_A, Qt::ControlModifier);
    type(text);
    press(Qt::Key_Tab);
}

void Designer::answerFileDialog(const QString& answer) {
    const auto* dialog = shown<QFileDialog>(window);
    QVERIFY(dialog != nullptr);
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    name->selectAll();
    QTest::keyClicks(name, answer);
    QTest::keyClick(name, Qt::Key_Return);
    settle();
    QVERIFY(QTest::qWaitForWindowActive(&window));
    settle();
}

void Designer::waitForSurvey() {
    QTRY_VERIFY(model().isSurveyCurrent());
}

} // namespace ravelin
