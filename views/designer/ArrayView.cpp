#include "views/designer/ArrayView.h"

#include "views/board/FlatMap.h"
#include "views/theme/Drawing.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QPainter>
#include <QRegularExpressionValidator>
#include <QStyledItemDelegate>

namespace ravelin {
namespace {

class CodeDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const auto tile = static_cast<Tile>(index.data().toInt());
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        painter->fillRect(option.rect, isSelected ? theme::action
                                                  : theme::faded(colourOf(tile),
                                                                 tile == Tile::Ground ? 0.1 : 0.5));
        drawLine(*painter, option.rect, Qt::AlignHCenter, index.data().toString(),
                 theme::font(14, QFont::Medium),
                 isSelected             ? theme::bars
                 : tile == Tile::Ground ? theme::quiet
                                        : theme::text);
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override {
        auto* editor = new QLineEdit(parent);
        editor->setAccessibleName(ArrayView::tr("Tile codes"));
        editor->setAlignment(Qt::AlignCenter);
        editor->setValidator(
            new QRegularExpressionValidator(QRegularExpression("\\d{0,2}"), editor));
        return editor;
    }
};

/// Qt's own header asks for every cell of a row to see whether it is selected, on each repaint.
class PlainHeader : public QHeaderView {
public:
    explicit PlainHeader(Qt::Orientation orientation) : QHeaderView(orientation) {
        setSectionsClickable(true);
        setMinimumSectionSize(theme::px(20));
        setDefaultSectionSize(theme::px(orientation == Qt::Horizontal ? 38 : 30));
        setSectionResizeMode(Fixed);
    }

protected:
    void paintSection(QPainter* painter, const QRect& box, int section) const override {
        painter->fillRect(box, theme::panels);
        drawLine(*painter, box, Qt::AlignHCenter, QString::number(section), theme::font(12),
                 theme::quiet);
    }
};

} // namespace

ArrayView::ArrayView(TileModel& tiles) {
    setAccessibleName(tr("Tile codes"));
    setHorizontalHeader(new PlainHeader(Qt::Horizontal));
    setVerticalHeader(new PlainHeader(Qt::Vertical));
    setItemDelegate(new CodeDelegate(this));
    setCornerButtonEnabled(false);
    setTabKeyNavigation(false);
    setModel(&tiles);
}

Cells ArrayView::selectedCells() const {
    Cells cells;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        cells.append_range(cellsOf({range.left(), range.top(), range.width(), range.height()}));
    }
    return cells;
}

void ArrayView::selectCells(CellRect area) {
    selectionModel()->select({model()->index(area.y, area.x),
                              model()->index(area.y + area.height - 1, area.x + area.width - 1)},
                             QItemSelectionModel::ClearAndSelect);
}

} // namespace ravelin
