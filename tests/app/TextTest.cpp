// Names from strangers' files show as they are. The monkey makes the same search on every screen.
#include "model/storage/LevelFile.h"
#include "model/storage/SaveFile.h"
#include "tests/fixtures/Markup.h"
#include "tests/runner/Designer.h"
#include "views/play/Callout.h"
#include "views/play/CellMenu.h"
#include "views/theme/Widgets.h"
#include "views/theme/Wording.h"

#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QTextDocumentFragment>
#include <QTimer>

namespace ravelin {

class TextTest : public QObject {
    Q_OBJECT

    static QString markedFile(const Player& player,
                              const Level& level = markedLevel(Template::Road)) {
        QString path = player.profile.filePath(markup + ".ravelin");
        saveLevel(path, level);
        return path;
    }

    /// Some label has it letter for letter, and nothing in the window takes it for markup.
    static void verifyLiteral(const Player& player, const QWidget* part) {
        QVERIFY(part != nullptr);
        QVERIFY2(std::ranges::any_of(part->findChildren<QLabel*>(),
                                     [](const QLabel* label) {
                                         return label->isVisible() &&
                                                label->text().contains(markup);
                                     }),
                 part->metaObject()->className());
        QCOMPARE(markupFaultsIn(player.window), QStringList());
    }

private slots:
    void theSearchFindsEachKindOfSlip() {
        QWidget parent;
        newLabel(markup)->setParent(&parent);
        newButton("", markup)->setParent(&parent);
        parent.setToolTip(plainTip(markup, markup));
        QCOMPARE(markupFaultsIn(parent), QStringList());

        new QLabel(markup, &parent);
        new QPushButton(markup, &parent);
        (new QMenu(&parent))->addAction(markup);
        (new QWidget(&parent))->setToolTip(markup);
        newLabel(QString("%1 %2").arg(markup).arg(7))->setParent(&parent);
        QCOMPARE(markupFaultsIn(parent).size(), 5);
    }

    void namesInAGame() {
        Player player;
        Level level = markedLevel(Template::Road);
        level.tiles = tilesOf("S####E/.XXXX.");
        player.open(markedFile(player, level));
        verifyLiteral(player, &player.screen());
        VERIFY_CONTAINS(
            QTextDocumentFragment::fromHtml(shown(player.window, "rapid")->toolTip()).toPlainText(),
            markup);
        player.click(Cell{1, 1}, Qt::RightButton);
        auto* menu = shown<CellMenu>(player.window);
        VERIFY_CONTAINS(menu->actions().first()->text(), "<b>R&&D%1\t");
        menu->actions().first()->trigger();
        menu->close();
        player.window.activateWindow();
        player.settle();
        player.click(Cell{1, 1});
        verifyLiteral(player, shown<Callout>(player.window));
        player.click("menu");
        verifyLiteral(player, shown<Sheet>(player.window));
        player.click("encyclopedia");
        verifyLiteral(player, shown<Sheet>(player.window));
    }

    void titleKeepsEvenQtsOwnPlaceholder() {
        Player player;
        Level level = markedLevel(Template::Road);
        level.name = markup + "[*]";
        player.open(markedFile(player, level));
        QCOMPARE(player.window.windowHandle()->title(), level.name + " – Ravelin");
    }

    void namesOfSavesAndFilesThatCannotBeRead() {
        Player player;
        player.window.open(player.profile.write(markup + ".ravelin", "{"));
        player.settle();
        verifyLiteral(player, shown<Sheet>(player.window));
        player.press(Qt::Key_Escape);
        Profile(player.profile.path())
            .saves()
            .save(SaveFolder::Slot::New, Timeline(shippedMatch("mill-road")), markup, {});
        player.click("load");
        VERIFY_CONTAINS(
            shown<QListWidget>(player.window)->item(0)->data(Qt::AccessibleTextRole).toString(),
            markup);
    }

    void aTabInANameMakesNoShortcutColumn() { QCOMPARE(withoutMnemonics("a\tb&c"), "a b&&c"); }

    void theFileDialogsQuestionShowsTheName() {
        Designer designer;
        const QString path = markedFile(designer);
        designer.command("saveAs");
        QStringList faults{"nothing was asked"};
        QTimer answer;
        connect(&answer, &QTimer::timeout, this, [&] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                faults =
                    box->text().contains(markup) ? markupFaultsIn(*box) : QStringList{box->text()};
                box->button(QMessageBox::Yes)->click();
            }
        });
        answer.start(10);
        designer.answerFileDialog(path);
        QCOMPARE(faults, QStringList());
    }
};
RAVELIN_SUITE(TextTest)

} // namespace ravelin

#include "TextTest.moc"
