#include "views/play/StatTable.h"

#include "views/play/Catalogue.h"
#include "views/theme/Drawing.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <QPainter>

namespace ravelin {
namespace {

int statRowHeight() {
    return theme::px(23);
}

StatLine lineOf(const TowerKind& kind, Grade grade, const QString& label) {
    for (const StatLine& line : Catalogue::statsOf(kind.stats(grade))) {
        if (line.label == label) {
            return line;
        }
    }
    return {label, 0, QStringLiteral("–")};
}

QStringList labelsOf(const TowerKind& kind, Grade now, Grade next) {
    QStringList labels;
    for (const Grade grade : {now, next}) {
        for (const StatLine& line : Catalogue::statsOf(kind.stats(grade))) {
            labels << line.label;
        }
    }
    labels.removeDuplicates();
    return labels;
}

} // namespace

void StatTable::compare(const TowerKind& kind, Grade now, std::optional<Grade> next) {
    const QStringList labels = labelsOf(kind, now, next.value_or(now));
    qsizetype mostRows = labels.size();
    for (const Grade other : kind.gradesAfter(now)) {
        mostRows = std::max(mostRows, labelsOf(kind, now, other).size());
    }

    m_rows.clear();
    QStringList spoken;
    for (const QString& label : labels) {
        double most = 0;
        for (Grade grade = 0; grade < kind.gradeCount(); ++grade) {
            most = std::max(most, lineOf(kind, grade, label).value);
        }
        const StatLine before = lineOf(kind, now, label);
        const StatLine after = lineOf(kind, next.value_or(now), label);
        m_rows.push_back({label, before.text, after.text == before.text ? QString() : after.text,
                          before.value / most, after.value / most});
        spoken << label + u' ' + before.text;
    }
    setAccessibleName(spoken.join(QStringLiteral(", ")));
    setFixedHeight(statRowHeight() * static_cast<int>(mostRows));
    update();
}

void StatTable::paintEvent(QPaintEvent* /*event*/) {
    const int rowHeight = statRowHeight();
    const int labelWidth = theme::px(112);
    const int nowWidth = theme::px(54);
    const int nextWidth = theme::px(72);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QFont figures = theme::font(13, QFont::DemiBold);
    int top = 0;
    for (const Row& row : m_rows) {
        const QColor change = theme::verdict(row.nextShare >= row.nowShare);
        const int figuresLeft = width() - nowWidth - nextWidth;
        const auto drawBar = [&](double share, const QColor& colour) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(colour);
            painter.drawRoundedRect(QRectF(labelWidth, top + rowHeight / 2.0 - 3.5,
                                           (figuresLeft - labelWidth) * share, 7),
                                    3.5, 3.5);
        };
        drawBar(1, theme::raised);
        drawBar(std::max(row.nowShare, row.nextShare), change);
        drawBar(std::min(row.nowShare, row.nextShare), theme::text);
        drawLine(painter, {0, top, labelWidth - 4, rowHeight}, Qt::AlignLeft, row.label,
                 theme::font(13), theme::quiet);
        drawLine(painter, {figuresLeft, top, nowWidth, rowHeight}, Qt::AlignRight, row.now, figures,
                 theme::text);
        if (!row.next.isEmpty()) {
            drawLine(painter, {figuresLeft + nowWidth + 6, top, nextWidth - 6, rowHeight},
                     Qt::AlignLeft, tr("→ %1").arg(row.next), figures, change);
        }
        top += rowHeight;
    }
}

} // namespace ravelin
