#include "views/designer/WaveTable.h"

#include "model/live/Titles.h"
#include "views/board/Looks.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QSpinBox>
#include <QStyledItemDelegate>

namespace ravelin {
namespace {

class WaveDelegate : public QStyledItemDelegate {
public:
    WaveDelegate(const LevelModel& model, QObject* parent)
        : QStyledItemDelegate(parent), m_model(model) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        QWidget* editor = index.column() == WaveModel::Type || index.column() == WaveModel::Enemy
                              ? static_cast<QWidget*>(newChoiceEditor(index.column()))
                              : newNumberEditor(index.column());
        editor->setParent(parent);
        editor->setAccessibleName(
            index.model()->headerData(index.column(), Qt::Horizontal).toString());
        return editor;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (auto* choices = qobject_cast<QComboBox*>(editor)) {
            choices->setCurrentIndex(choices->findData(index.data(Qt::EditRole)));
        } else {
            QStyledItemDelegate::setEditorData(editor, index);
        }
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model,
                      const QModelIndex& index) const override {
        if (const auto* choices = qobject_cast<QComboBox*>(editor); choices == nullptr) {
            QStyledItemDelegate::setModelData(editor, model, index);
        } else if (choices->currentIndex() >= 0) {
            model->setData(index, choices->currentData());
        }
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.siblingAtColumn(WaveModel::Number).data().toInt() % 2 == 0) {
            option->backgroundBrush = theme::cards;
        }
        if (index.column() == WaveModel::Enemy && !option->text.isEmpty()) {
            const std::optional<EnemyKindId> kind = m_model.rules().findEnemy(option->text);
            option->features |= QStyleOptionViewItem::HasDecoration;
            option->icon = kind ? pictureOf(m_model.rules()[*kind]) : icon("error");
            option->text = kind ? titleOf(m_model.rules()[*kind]) : option->text;
        }
    }

private:
    QIcon pictureOf(const EnemyKind& kind) const {
        const QString art = artOf(kind);
        return m_icons.contains(art) ? m_icons.value(art) : *m_icons.insert(art, iconOf(kind));
    }

    QComboBox* newChoiceEditor(int column) const {
        auto* choices = new QComboBox;
        if (column == WaveModel::Type) {
            for (const WaveEvent::Type type : {WaveEvent::Type::Spawn, WaveEvent::Type::Delay}) {
                choices->addItem(titleOf(type), static_cast<int>(type));
            }
        } else {
            for (const EnemyKind& kind : m_model.rules().enemies) {
                choices->addItem(pictureOf(kind), titleOf(kind), kind.id);
            }
        }
        auto* self = const_cast<WaveDelegate*>(this);
        connect(choices, &QComboBox::activated, self,
                [self, choices] { emit self->commitData(choices); });
        return choices;
    }

    static QWidget* newNumberEditor(int column) {
        if (column == WaveModel::Number) {
            return newSpinBox("", 1, limits::waves, 1);
        }
        if (column == WaveModel::Interval) {
            // A whole-number box would drop the point of 1.5, and make it 15.
            auto* time = new QDoubleSpinBox;
            time->setRange(0, limits::millis);
            time->setDecimals(1);
            time->setSingleStep(50);
            time->setSuffix(WaveTable::tr(" ms"));
            return time;
        }
        QSpinBox* box = newSpinBox("", 0, limits::enemiesInWave, 0);
        // The delegate reads the value before the box sees that it has lost the focus.
        box->setKeyboardTracking(true);
        box->setSpecialValueText(column == WaveModel::Start ? WaveModel::tr("By turns")
                                                            : QString());
        return box;
    }

    const LevelModel& m_model;
    mutable QHash<QString, QIcon> m_icons;
};

} // namespace

WaveTable::WaveTable(LevelModel& model, QWidget* parent)
    : QTableView(parent), m_waves(model.waves()) {
    setAccessibleName(tr("Wave events"));
    setModel(&m_waves);
    setItemDelegate(new WaveDelegate(model, this));
    setSelectionBehavior(SelectRows);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setIconSize(theme::px(QSize(22, 22)));
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(theme::px(28));
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(WaveModel::Enemy, QHeaderView::Fixed);
    horizontalHeader()->resizeSection(WaveModel::Enemy, theme::px(132));
    connect(&m_waves, &WaveModel::eventMoved, this, &WaveTable::goTo, Qt::QueuedConnection);
}

std::optional<EventPlace> WaveTable::currentPlace() const {
    return currentIndex().isValid() ? std::optional(m_waves.placeOf(currentIndex().row()))
                                    : std::nullopt;
}

std::vector<EventPlace> WaveTable::selectedPlaces() const {
    std::vector<EventPlace> places;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            places.push_back(m_waves.placeOf(row));
        }
    }
    std::ranges::sort(places);
    places.erase(std::ranges::unique(places).begin(), places.end());
    return places;
}

void WaveTable::goTo(EventPlace place) {
    const QModelIndex index =
        m_waves.index(m_waves.rowNear(place),
                      currentIndex().isValid() ? currentIndex().column() : WaveModel::Count);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect |
                                                 QItemSelectionModel::Rows);
    scrollTo(index);
}

bool WaveTable::event(QEvent* event) {
    // Here these keys act on events, and not on the map's selection.
    const auto* key =
        event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key != nullptr && (key->matches(QKeySequence::Delete) || key->matches(QKeySequence::Copy) ||
                           key->matches(QKeySequence::SelectAll))) {
        event->accept();
        return true;
    }
    return QTableView::event(event);
}

void WaveTable::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Delete)) {
        emit removeRequested();
    } else if (event->matches(QKeySequence::Copy)) {
        const std::vector<QString> lines = toLines(WaveList{m_waves.waves()});
        QString text;
        for (const EventPlace place : selectedPlaces()) {
            text += lines[m_waves.rowNear(place)] + u'\n';
        }
        QApplication::clipboard()->setText(text);
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace ravelin
