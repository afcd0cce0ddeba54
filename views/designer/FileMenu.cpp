#include "views/designer/FileMenu.h"

#include "model/exchange/Export.h"
#include "model/exchange/Opening.h"
#include "model/live/Titles.h"
#include "model/storage/Files.h"
#include "model/storage/LevelFile.h"
#include "model/storage/RulesFile.h"
#include "views/board/BoardScene.h"
#include "views/designer/LevelSheets.h"
#include "views/menus/GenerateSheet.h"
#include "views/menus/ImportSheet.h"
#include "views/menus/Notice.h"
#include "views/theme/Commands.h"
#include "views/theme/FileDialogs.h"
#include "views/theme/WaitNote.h"
#include "views/theme/Widgets.h"
#include "views/theme/Wording.h"

#include <QBuffer>
#include <QRegularExpression>

namespace ravelin {

FileMenu::FileMenu(QWidget* screen, LevelModel& model, LevelDocument& document, Profile profile)
    : QMenu(tr("&File"), screen),
      m_screen(screen),
      m_model(model),
      m_document(document),
      m_profile(std::move(profile)) {
    addCommand(this, "new", tr("&New…"), QKeySequence::New, [this] {
        openNewLevelSheet(top(), [this](const Level& level) {
            whenSafeToLeave([this, level] { m_document.open(level); });
        });
    });
    addCommand(this, "dice", tr("&Generate…"), Qt::CTRL | Qt::Key_G, [this] {
        new GenerateSheet(top(), tr("Edit"), [this](const Level& level) {
            whenSafeToLeave([this, level] { m_document.open(level); });
        });
    });
    addCommand(this, "load", tr("&Open…"), QKeySequence::Open, [this] { chooseAndOpen(); });
    QMenu* recent = addMenu(tr("Open &recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(recent); });
    addCommand(this, "import", tr("&Import waves…"), {}, [this] { chooseAndOpen(); });
    addSeparator();
    addCommand(this, "save", tr("&Save"), QKeySequence::Save, [this] { save(); });
    addCommand(this, "saveAs", tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
               [this] { saveAs(); });
    addExports(addMenu(ravelin::icon("export"), tr("&Export")));
    addSeparator();
    addCommand(this, "home", tr("&Main menu"), QKeySequence::Close,
               [this] { emit mainMenuChosen(); });
    addCommand(this, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { top()->close(); });

    connect(&document, &LevelDocument::changedOnDisk, this, &FileMenu::offerReload);
    connect(&document, &LevelDocument::recoveryFailed, this, [this](const QString& reason) {
        emit remarked(tr("No recovery copy could be kept: %1").arg(reason));
    });
}

QString FileMenu::open(const QString& source, const LevelOptions& options) {
    return Notice::attempt(top(), tr("This file cannot be opened"), [&] {
        switch (kindOfFile(source)) {
        case FileKind::Waves:
            importWaves(readText(source), source);
            break;
        case FileKind::Rules:
            m_model.edit(tr("Use a rule set"), [rules = treeOf(loadRules(source))](Level& level) {
                level.rules = rules;
            });
            break;
        default:
            const Series series = seriesOf(source, options);
            openMap(series.sources.first(), series.options);
        }
    });
}

void FileMenu::openMap(const QString& source, const LevelOptions& options) {
    WaitNote note(top());
    const Import import = note.await([&] { return Import::ofFile(source, options); });
    ImportSheet::complete(top(), m_profile, import, options.mapping,
                          [=, this](const Level& level, const Mapping& mapping) {
                              LevelOptions used = options;
                              used.mapping = mapping;
                              whenSafeToLeave([=, this] { m_document.open(level, source, used); });
                          });
}

void FileMenu::importWaves(const QString& text, const QString& origin) {
    Import import = Import::ofLevel(m_model.committed());
    import.setWaves(text, origin);
    ImportSheet::complete(
        top(), m_profile, import, {}, [this](const Level& imported, const Mapping& /*mapping*/) {
            m_model.edit(tr("Import waves"), [&](Level& level) { level.waves = imported.waves; });
        });
}

void FileMenu::chooseAndOpen() {
    chooseFileToOpen(top(), tr("Open"),
                     {tr("Levels, maps and waves (*.ravelin *.tmx *.tmj *.csv *.tsv *.txt *.json)"),
                      tr("All files (*)")},
                     QFileInfo(suggestedPath({})).path(),
                     [this](const QString& path) { open(path); });
}

void FileMenu::listRecent(QMenu* menu) {
    menu->clear();
    for (const QString& path : m_profile.recentFiles().mid(0, 10)) {
        menu->addAction(withoutMnemonics(QDir::toNativeSeparators(path)), this,
                        [this, path] { open(path); });
    }
    if (menu->isEmpty()) {
        menu->addAction(tr("None yet"))->setEnabled(false);
    }
}

QString FileMenu::suggestedPath(const QString& suffix) const {
    static const QRegularExpression unsafe(QStringLiteral(R"([^\p{L}\p{N}]+)"));
    const QFileInfo source(m_document.source());
    // A foreign file's folder is no place for our own levels.
    const bool isBeside =
        !m_document.path().isEmpty() || (!m_document.source().isEmpty() && suffix != u"ravelin");
    const QDir folder = isBeside ? source.dir() : m_profile.levelsFolder();
    const QStringList words = titleOf(m_model.level()).toLower().split(unsafe, Qt::SkipEmptyParts);
    const QString name = words.isEmpty() ? QStringLiteral("level") : words.join(u'-').left(60);
    const QString stem = m_document.path().isEmpty() ? name : source.completeBaseName();
    return folder.filePath(stem + u'.' + suffix);
}

void FileMenu::whenSafeToLeave(const std::function<void()>& then) {
    finishTyping();
    if (!m_document.isModified()) {
        then();
        return;
    }
    Notice::choose(top(), tr("Save the changes?"),
                   tr("%1 has changes that are not saved.").arg(m_document.title()),
                   {{"save", tr("Save"), [this, then] { save(then); }},
                    {"discard", tr("Discard"),
                     [this, then] {
                         m_document.abandon();
                         then();
                     }},
                    {"cancel", tr("Cancel"), {}}});
}

void FileMenu::save(const std::function<void()>& then) {
    if (m_document.path().isEmpty()) {
        saveAs(then);
    } else {
        saveTo(m_document.path(), then);
    }
}

void FileMenu::saveAs(const std::function<void()>& then) {
    chooseFileToWrite(top(), tr("Save the level"), tr("Ravelin levels (*.ravelin)"),
                      suggestedPath("ravelin"),
                      [this, then](const QString& path) { saveTo(path, then); });
}

void FileMenu::saveTo(const QString& chosen, const std::function<void()>& then) {
    const QString path = isLevelPath(chosen) ? chosen : chosen + QStringLiteral(".ravelin");
    const QString failure = Notice::attempt(top(), tr("The level was not saved"), [&] {
        // The dialog has asked only about the name as it was typed.
        if (path != chosen && QFile::exists(path)) {
            throw FileError(tr("%1 already exists.").arg(path));
        }
        WaitNote(top()).await([&] { saveLevel(path, m_model.committed()); });
        m_document.noteSaved(path);
    });
    if (failure.isEmpty()) {
        emit remarked(tr("Saved."));
        if (then) {
            then();
        }
    }
}

void FileMenu::exportTo(const QString& path, const Writer& write) {
    Notice::attempt(top(), tr("Nothing was exported"), [&] {
        const QString leftOut = write(path);
        m_document.noteOwnWrite();
        if (leftOut.isEmpty()) {
            emit remarked(tr("Exported."));
        } else {
            Notice::tell(top(), tr("Exported"), leftOut);
        }
    });
}

void FileMenu::addExports(QMenu* menu) {
    const auto add = [&](const char* name, const QString& text, const QString& suffix,
                         const Writer& write) {
        addCommand(menu, name, text + u'…', {}, [=, this] {
            chooseFileToWrite(top(), tr("Export"), QStringLiteral("%1 (*.%2)").arg(text, suffix),
                              suggestedPath(suffix),
                              [=, this](const QString& path) { exportTo(path, write); });
        });
    };
    const auto level = [this](const QString& path) {
        return WaitNote(top()).await([&] { return exportLevel(path, m_model.committed()); });
    };
    add("exportTmx", tr("Tiled map, XML"), "tmx", level);
    add("exportTmj", tr("Tiled map, JSON"), "tmj", level);
    add("exportCsv", tr("Array for a spreadsheet"), "csv", level);
    add("exportLiteral", tr("Array for source code"), "txt", level);
    add("exportWaves", tr("Waves"), "waves.txt", [this](const QString& path) {
        exportWaves(path, m_model.committed().wavesUnder(m_model.rules()));
        return QString();
    });
    add("picture", tr("Picture"), "png", [this](const QString& path) {
        exportPicture(path);
        return QString();
    });
}

void FileMenu::exportPicture(const QString& path) const {
    constexpr int longestSide = 4200;
    constexpr int rowsAtATime = 256;
    const TileGrid& tiles = m_model.committed().tiles;
    const QSize cells(tiles.width() + 1, tiles.height() + 1);
    QImage picture(cells * std::min(longestSide / std::max(cells.width(), cells.height()), 96),
                   QImage::Format_RGB32);
    const Camera camera = Camera::fitting(tiles.bounds(), picture.size());
    const TileModel model(m_model.committed());
    BoardScene scene(model);
    WaitNote note(top());
    for (int first = 0; first < picture.height(); first += rowsAtATime) {
        QImage rows(picture.scanLine(first), picture.width(),
                    std::min(rowsAtATime, picture.height() - first), picture.bytesPerLine(),
                    picture.format());
        scene.paintInto(rows, {camera.cellPixels, camera.origin - QPoint(0, first)});
        note.keepMoving();
    }
    note.await([&] {
        QBuffer png;
        picture.save(&png, "png", 70);
        writeFile(path, png.data());
    });
}

void FileMenu::offerReload() {
    if (m_reloadQuestion) {
        return;
    }
    const auto reload = [this] {
        Notice::attempt(top(), tr("This file cannot be opened"), [this] {
            const Import import = WaitNote(top()).await(
                [this] { return Import::ofFile(m_document.source(), m_document.options()); });
            ImportSheet::complete(top(), m_profile, import, m_document.options().mapping,
                                  [this](const Level& level, const Mapping& /*mapping*/) {
                                      m_document.reload(level);
                                  });
        });
    };
    Notice* question =
        Notice::choose(top(), tr("The file has changed on disk"),
                       tr("Reload %1? Undo brings back what you have now.")
                           .arg(QFileInfo(m_document.source()).fileName()),
                       {{"reload", tr("Reload"), reload}, {"keep", tr("Keep mine"), {}}});
    question->endWith(*this);
    m_reloadQuestion = question;
}

} // namespace ravelin
