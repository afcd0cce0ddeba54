#include "views/designer/ProblemList.h"

#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <QStyledItemDelegate>

namespace ravelin {
namespace {

/// Qt's own leaves the style sheet's padding out when it wraps, and then cuts the last line.
class NoteDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QSize trimmings = theme::px(QSize(62, 22));
        const int width = static_cast<const QListWidget*>(parent())->viewport()->width();
        const QRect text = option.fontMetrics.boundingRect(
            {0, 0, width - trimmings.width(), 0}, Qt::TextWordWrap, index.data().toString());
        return {width, std::max(text.height(), theme::px(20)) + trimmings.height()};
    }
};

} // namespace

ProblemList::ProblemList(const Workbench& bench, QWidget* parent) : QListWidget(parent) {
    setProperty("role", "notes");
    setAccessibleName(tr("Problems"));
    setMinimumHeight(theme::px(40));
    setItemDelegate(new NoteDelegate(this));
    setWordWrap(true);
    setTextElideMode(Qt::ElideNone);
    setResizeMode(Adjust);
    setIconSize(theme::px(QSize(20, 20)));
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    const auto follow = [this, &bench] { refresh(bench.problems()); };
    connect(&bench.model, &LevelModel::surveyed, this, follow);
    connect(&bench.playtester, &Playtester::changed, this, follow);
    const auto choose = [this](const QModelIndex& index) {
        const Problem problem =
            index.row() < std::ssize(*m_shown) ? (*m_shown)[index.row()] : Problem{};
        if (problem.cell) {
            emit cellChosen(*problem.cell);
        } else if (problem.wave > 0) {
            emit waveChosen(problem.wave);
        }
    };
    connect(this, &QListWidget::clicked, this, choose);
    connect(this, &QListWidget::activated, this, choose);
}

void ProblemList::refresh(const std::vector<Problem>& problems) {
    if (std::exchange(m_shown, problems) == problems) {
        return;
    }
    clear();
    const QIcon error = icon("error");
    const QIcon warning = icon("warning");
    for (const Problem& problem : problems) {
        addItem(new QListWidgetItem(problem.severity == Severity::Error ? error : warning,
                                    problem.message));
    }
    if (problems.empty()) {
        addItem(new QListWidgetItem(icon("check"), tr("None. F5 plays the level.")));
    }
}

} // namespace ravelin
