#include "views/play/WavePreview.h"

#include "model/game/Waves.h"
#include "model/live/Titles.h"
#include "views/board/Looks.h"
#include "views/play/Catalogue.h"
#include "views/theme/Drawing.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"
#include "views/theme/Wording.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace ravelin {

WavePreview::WavePreview(GameModel& model) : m_model(model) {
    setFixedHeight(theme::px(104));
    connect(&model, &GameModel::changed, this, &WavePreview::refresh);
    refresh();
}

bool WavePreview::hasComeBefore(const QString& enemy, int number) const {
    const WaveModel& waves = m_model.waves();
    for (int row = 0; row < waves.rowCount() && waves.placeOf(row).wave + 1 < number; ++row) {
        if (waves.index(row, WaveModel::Enemy).data(Qt::EditRole) == enemy) {
            return true;
        }
    }
    return false;
}

void WavePreview::refresh() {
    const Game& game = m_model.game();
    const int number = hasNextWave(game) ? game.state.wavesStarted + 1 : 0;
    if (std::exchange(m_shown, number) == number) {
        return;
    }
    m_groups.clear();
    QStringList spoken;
    for (const Wave::Group& group :
         number > 0 ? game.scenario->wave(number).groups() : std::vector<Wave::Group>{}) {
        const EnemyKind& kind = game.rules()[*game.rules().findEnemy(group.enemy)];
        const QString details = Catalogue::describe(
            kind.description, Catalogue::statsOf(kind, game.scenario->strengthAt(number)));
        m_groups.push_back({iconOf(kind), titleOf(kind), tr("×%1").arg(amountText(group.count)),
                            plainTip(titleOf(kind), details), !hasComeBefore(group.enemy, number)});
        spoken << m_groups.back().name + u' ' + m_groups.back().count;
    }
    setAccessibleName(spoken.join(QStringLiteral(", ")));
    update();
}

QRect WavePreview::boxOf(int index) const {
    const int count = static_cast<int>(m_groups.size());
    const int each = std::min((width() - 8) / count, theme::px(84));
    return {(width() - each * count) / 2 + index * each, 8, each, height() - 14};
}

bool WavePreview::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    for (int index = 0; index < std::ssize(m_groups); ++index) {
        if (boxOf(index).contains(help->pos())) {
            QToolTip::showText(help->globalPos(), m_groups[index].tip, this, boxOf(index));
        }
    }
    return true;
}

void WavePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawCard(painter, rect());
    if (m_groups.empty()) {
        drawLine(painter, rect(), Qt::AlignHCenter,
                 m_shown == 0 ? tr("No more waves") : tr("No enemies"), theme::font(14),
                 theme::quiet);
    }
    for (int index = 0; index < std::ssize(m_groups); ++index) {
        const Group& group = m_groups[index];
        const QRect box = boxOf(index);
        const int side = std::min(box.width() - 2, theme::px(52));
        const QRect disc(box.center().x() - side / 2 + 1, box.top() + (theme::px(52) - side) / 2,
                         side, side);
        painter.setPen(group.isNew ? QPen(theme::action, 2) : QPen(Qt::NoPen));
        painter.setBrush(theme::edges);
        painter.drawEllipse(disc);
        group.picture.paint(&painter, disc.adjusted(3, 3, -3, -3));
        drawLine(painter, {box.left(), box.top() + theme::px(55), box.width(), theme::px(19)},
                 Qt::AlignHCenter, group.count, theme::font(15, QFont::Bold), theme::text);
        drawLine(painter, {box.left(), box.top() + theme::px(73), box.width(), theme::px(17)},
                 Qt::AlignHCenter, group.name, theme::font(12),
                 group.isNew ? theme::action : theme::quiet);
    }
}

} // namespace ravelin
