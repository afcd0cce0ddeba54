#include "views/designer/EditMenu.h"

#include "model/exchange/Export.h"
#include "views/designer/ArrayView.h"
#include "views/designer/FileMenu.h"
#include "views/menus/ImportSheet.h"
#include "views/menus/Notice.h"
#include "views/theme/Commands.h"
#include "views/theme/Widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace ravelin {
namespace {

/// The cells of the text that are holes in the selection, one byte each.
constexpr const char* holesFormat = "application/x-ravelin-holes";

/// Source code takes the commas of the plain text. Spreadsheets prefer a table, if there is one.
QMimeData* mimeOf(const Clip& clip, bool asSourceCode) {
    constexpr std::size_t largestTable = 100'000;
    TileGrid tiles(clip.tiles.width(), clip.tiles.height());
    Clip{{}, clip.tiles}.stampOn(tiles);
    QByteArray holes;
    for (const Tile tile : clip.tiles.values()) {
        holes += static_cast<char>(tile == noTile);
    }
    auto* mime = new QMimeData;
    QString text = arrayText(tiles, asSourceCode ? ArrayStyle::Braces : ArrayStyle::Commas);
    mime->setText(text);
    mime->setData(holesFormat, holes);
    if (!asSourceCode && tiles.values().size() <= largestTable) {
        mime->setHtml(
            "<table><tr><td>" +
            text.trimmed().replace(u',', "</td><td>").replace(u'\n', "</td></tr><tr><td>") +
            "</td></tr></table>");
    }
    return mime;
}

} // namespace

EditMenu::EditMenu(QWidget* screen, Workbench& bench, Selection& selection, ArrayView& array,
                   FileMenu& files, Profile profile)
    : QMenu(tr("&Edit"), screen),
      m_screen(screen),
      m_bench(bench),
      m_selection(selection),
      m_array(array),
      m_files(files),
      m_profile(std::move(profile)) {
    // Undo is never greyed out, because it also cancels the very first stroke in mid-drag.
    addCommand(this, "undo", tr("&Undo"), QKeySequence::Undo, [this] { m_bench.model.undo(); });
    QAction* redo =
        addCommand(this, "redo", tr("&Redo"), {}, [this] { m_bench.model.history().redo(); });
    QList<QKeySequence> redoKeys = QKeySequence::keyBindings(QKeySequence::Redo);
    for (const QKeySequence& usual :
         {QKeySequence(Qt::CTRL | Qt::Key_Y), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Z)}) {
        redoKeys << (redoKeys.contains(usual) ? QKeySequence() : usual);
    }
    redo->setShortcuts(redoKeys);
    redo->setEnabled(false);
    connect(&bench.model.history(), &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);
    addSeparator();
    addCommand(this, "cut", tr("Cu&t"), QKeySequence::Cut, [this] {
        copy(false);
        m_selection.erase();
    });
    addCommand(this, "copy", tr("&Copy"), QKeySequence::Copy, [this] { copy(false); });
    addCommand(this, "copySource", tr("Copy as &source code"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
               [this] { copy(true); });
    addCommand(this, "paste", tr("&Paste"), QKeySequence::Paste, [this] { paste(); });
    addCommand(this, "trash", tr("&Delete"), QKeySequence::Delete, [this] {
        if (takeSelection()) {
            m_selection.erase();
        }
    });
    addCommand(this, "selectAll", tr("Select &all"), QKeySequence::SelectAll, [this] {
        m_bench.setTool(ToolKind::Select);
        const TileGrid& tiles = m_bench.model.level().tiles;
        m_selection.select(Clip::of(tiles, tiles.bounds()));
        showInArray();
    });
    addSeparator();
    addCommand(this, "flip-across", tr("Flip &left to right"), Qt::Key_X,
               [this] { transform(tr("Flip"), &Clip::flippedAcross); });
    addCommand(this, "flip-down", tr("Flip top to &bottom"), Qt::Key_Y,
               [this] { transform(tr("Flip"), &Clip::flippedDown); });
    addCommand(this, "rotate", tr("R&otate"), Qt::Key_Z,
               [this] { transform(tr("Rotate"), &Clip::rotated); });
}

bool EditMenu::takeSelection() {
    if (m_array.isVisible()) {
        m_selection.select(Clip::of(m_bench.model.level().tiles, m_array.selectedCells()));
    }
    if (!m_selection.clip()) {
        emit m_bench.remarked(tr("Select some tiles first, with R or W."));
    }
    return m_selection.clip().has_value();
}

void EditMenu::showInArray() {
    if (m_array.isVisible() && m_selection.clip()) {
        m_array.selectCells(
            m_selection.clip()->bounds().intersected(m_bench.model.level().tiles.bounds()));
    }
}

void EditMenu::copy(bool asSourceCode) {
    if (takeSelection()) {
        QApplication::clipboard()->setMimeData(mimeOf(*m_selection.clip(), asSourceCode));
    }
}

void EditMenu::paste() {
    const QMimeData* mime = QApplication::clipboard()->mimeData();
    if (mime != nullptr && mime->hasUrls() && mime->urls().first().isLocalFile()) {
        m_files.open(mime->urls().first().toLocalFile());
    } else if (mime != nullptr && mime->hasText()) {
        pasteText(mime->text(), mime->data(holesFormat));
    }
}

void EditMenu::pasteText(const QString& text, const QByteArray& holes) {
    const QString origin = tr("pasted text");
    Notice::attempt(m_screen->window(), tr("This cannot be pasted"), [&] {
        if (holdsWaves(text)) {
            m_files.importWaves(text, origin);
            return;
        }
        ImportSheet::complete(m_screen->window(), m_profile, Import::ofText(text, origin), {},
                              [this, holes](const Level& level, const Mapping& /*mapping*/) {
                                  TileGrid tiles = level.tiles;
                                  if (holes.size() == std::ssize(tiles.values())) {
                                      const char* isHole = holes.constData();
                                      tiles.bounds().forEach([&](Cell cell) {
                                          tiles[cell] = *isHole++ != 0 ? noTile : tiles[cell];
                                      });
                                  }
                                  place(tiles);
                              });
    });
}

void EditMenu::place(const TileGrid& tiles) {
    Cell corner =
        m_bench.hovered().value_or(m_selection.clip() ? m_selection.clip()->corner : Cell{});
    if (m_array.isVisible()) {
        const Cells selected = m_array.selectedCells();
        corner = selected.empty() ? Cell{} : selected.front();
    }
    m_bench.setTool(ToolKind::Select);
    m_selection.paste({corner, tiles});
    showInArray();
}

void EditMenu::transform(const QString& text, Clip (Clip::*how)() const) {
    if (takeSelection()) {
        m_selection.transform(text, how);
        showInArray();
    }
}

} // namespace ravelin
