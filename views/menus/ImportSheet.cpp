#include "views/menus/ImportSheet.h"

#include "model/level/Problems.h"
#include "model/live/Titles.h"
#include "views/board/BoardScene.h"
#include "views/board/Looks.h"
#include "views/menus/Notice.h"
#include "views/theme/Widgets.h"
#include "views/theme/Wording.h"

#include <QComboBox>
#include <QFormLayout>
#include <QScrollArea>

namespace ravelin {
namespace {

constexpr QSize previewSize(500, 320);
/// Beyond the commonest, symbols fall under "all others".
constexpr qsizetype mostRows = 80;

/// Marks a symbol in the list and, until it has a meaning, in the preview.
QColor markOf(int symbol) {
    return QColor::fromHsv(symbol * 137 % 360, 130 + symbol % 3 * 50, 255 - symbol % 2 * 60);
}

void markUnchosen(QImage& picture, const ForeignMap& map, const Mapping& mapping) {
    if (map.symbols.empty()) {
        return;
    }
    const std::vector<std::optional<Tile>> meanings = map.meanings(mapping);
    QImage marks(map.cells.width(), map.cells.height(), QImage::Format_ARGB32_Premultiplied);
    auto* pixel = reinterpret_cast<QRgb*>(marks.bits());
    for (const ForeignMap::SymbolIndex symbol : map.cells.values()) {
        *pixel++ = meanings[symbol] ? 0 : markOf(symbol).rgb();
    }
    const QSize size =
        (marks.size() * Camera::fitting(map.cells.bounds(), picture.size()).cellPixels);
    QRect place({}, size.scaled(size.boundedTo(picture.size()), Qt::KeepAspectRatio));
    place.moveCenter(picture.rect().center());
    QPainter(&picture).drawImage(place, marks);
}

QComboBox* newTileChoices(const QString& name, const QString& whenUnset,
                          std::optional<Tile> chosen) {
    auto* choices = new QComboBox;
    choices->setObjectName(name);
    choices->addItem(whenUnset, -1);
    for (const Tile tile : allTiles) {
        choices->addItem(QIcon(QStringLiteral(":/tiles/%1.png").arg(nameOf(tile))), titleOf(tile),
                         static_cast<int>(tile));
    }
    choices->setMaxVisibleItems(choices->count());
    choices->setCurrentIndex(chosen ? choices->findData(static_cast<int>(*chosen)) : 0);
    return choices;
}

} // namespace

void ImportSheet::complete(QWidget* window, const Profile& profile, const Import& import,
                           const Mapping& mapping, const Then& then) {
    const auto finish = [window, then](const Import& done, const Mapping& chosen) {
        then(done.finish(chosen), chosen);
        if (!done.warnings().isEmpty()) {
            Notice::tell(window, tr("Opened with warnings"), done.warnings().join(u'\n'));
        }
    };
    if (import.isCompleteWith(mapping)) {
        finish(import, mapping);
        return;
    }
    auto* sheet =
        new ImportSheet(window, import, mapping, profile.rememberedMapping(import.map().isTiled));
    sheet->m_importButton = sheet->openWith(tr("Import"), [=] {
        profile.remember(sheet->m_mapping, sheet->m_import.map().isTiled);
        Notice::attempt(window, tr("This level cannot be played"),
                        [&] { finish(sheet->m_import, sheet->m_mapping); });
    });
    sheet->refresh();
}

ImportSheet::ImportSheet(QWidget* window, Import import, Mapping mapping, const Mapping& remembered)
    : FormSheet(window, tr("What do these stand for?"), 900),
      m_import(std::move(import)),
      m_mapping(std::move(mapping)),
      m_preview(newLabel()),
      m_verdict(newParagraph()) {
    QScrollArea* scroll = newScrollArea();
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    auto* form = new QFormLayout(scroll->widget());
    form->setContentsMargins(0, 0, 8, 0);
    addSymbolRows(form, remembered);
    addEnemyRows(form, remembered);

    m_preview->setObjectName("preview");
    m_preview->setFixedSize(previewSize);
    m_verdict->setObjectName("verdict");
    m_verdict->setFixedSize(previewSize.width(), 54);
    auto* right = new QVBoxLayout;
    right->addWidget(m_preview);
    right->addWidget(m_verdict);
    auto* row = new QHBoxLayout;
    row->addWidget(scroll, 1);
    row->addLayout(right);
    column()->addLayout(row);
}

void ImportSheet::addSymbolRows(QFormLayout* form, const Mapping& remembered) {
    const ForeignMap& map = m_import.map();
    const std::vector<std::optional<Tile>> meanings = map.meanings(m_mapping);
    if (std::ranges::all_of(meanings, &std::optional<Tile>::has_value)) {
        return;
    }
    // Counted downward, so that sorting puts the commonest first.
    QList<std::pair<int, int>> uses;
    for (int index = 0; index < std::ssize(map.symbols); ++index) {
        uses.emplace_back(0, index);
    }
    for (const ForeignMap::SymbolIndex index : map.cells.values()) {
        --uses[index].first;
    }
    std::ranges::sort(uses);

    form->addRow(newHeading(map.isTiled ? tr("Gids") : tr("Symbols")));
    for (const auto& [count, index] : uses.mid(0, mostRows)) {
        const QString symbol = map.symbols[index].text;
        const std::optional<Tile> known =
            m_mapping.tiles.contains(symbol) || !remembered.tileFor(symbol)
                ? meanings[index]
                : remembered.tileFor(symbol);
        QComboBox* choices = newTileChoices("symbol " + symbol, tr("Choose…"), known);
        QPixmap swatch(16, 16);
        swatch.fill(markOf(index));
        choices->setItemIcon(0, swatch);
        const auto follow = [=, this] {
            m_mapping.tiles.remove(symbol);
            if (const std::optional<Tile> tile = tileOfCode(choices->currentData().toInt())) {
                m_mapping.tiles.insert(symbol, *tile);
            }
            refresh();
        };
        follow();
        connect(choices, &QComboBox::currentIndexChanged, this, follow);
        form->addRow(newLabel(tr("%1   ×%2").arg(inQuotes(symbol.left(14)), amountText(-count))),
                     choices);
    }
    QComboBox* others = newTileChoices("others", tr("Choose…"), m_mapping.otherTiles);
    connect(others, &QComboBox::currentIndexChanged, this, [=, this] {
        m_mapping.otherTiles = tileOfCode(others->currentData().toInt());
        refresh();
    });
    form->insertRow(1, newLabel(tr("All not chosen"), "quiet"), others);
}

void ImportSheet::addEnemyRows(QFormLayout* form, const Mapping& remembered) {
    const QStringList names = m_import.foreignEnemies().mid(0, mostRows);
    if (!names.isEmpty()) {
        form->addRow(newHeading(tr("Enemies")));
    }
    for (const QString& name : names) {
        auto* choices = new QComboBox;
        choices->setObjectName("enemy " + name);
        choices->addItem(tr("Choose…"), name);
        for (const EnemyKind& kind : m_import.rules().enemies) {
            choices->addItem(iconOf(kind), titleOf(kind), kind.id);
        }
        choices->setCurrentIndex(std::max(
            choices->findData(m_mapping.enemies.value(name, remembered.enemies.value(name))), 0));
        const auto follow = [=, this] {
            m_mapping.enemies.insert(name, choices->currentData().toString());
            refresh();
        };
        follow();
        connect(choices, &QComboBox::currentIndexChanged, this, follow);
        form->addRow(newLabel(inQuotes(name.left(18))), choices);
    }
}

void ImportSheet::refresh() {
    if (m_importButton == nullptr) {
        return;
    }
    const Level level = m_import.draft(m_mapping);
    QImage picture = pictureOf(level, previewSize * devicePixelRatioF());
    markUnchosen(picture, m_import.map(), m_mapping);
    showPicture(*m_preview, picture);

    const bool isComplete = m_import.isCompleteWith(m_mapping);
    m_importButton->setEnabled(isComplete);
    if (!isComplete) {
        m_verdict->setText(
            (QStringList{tr("Choose a meaning for each. Your choices are remembered.")} +
             m_import.warnings().mid(0, 1))
                .join(u'\n'));
        return;
    }
    const std::vector<Problem> problems = findProblems(level, Layout(level), m_import.rules());
    m_verdict->setText(isPlayable(problems) ? tr("This can be played.") : problems.front().message);
}

} // namespace ravelin
