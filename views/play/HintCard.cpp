#include "views/play/HintCard.h"

#include "views/play/Callout.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <QGridLayout>

namespace ravelin {

HintCard::HintCard(BoardView& view, const Game& game, const Lesson& lesson)
    : QFrame(&view), m_view(view), m_game(game) {
    setProperty("role", "hint");
    setAttribute(Qt::WA_NoMousePropagation);
    setAccessibleName(lesson.title);
    setAccessibleDescription(lesson.text);

    QPushButton* skip = newButton("skipHints", tr("No more hints"), "link");
    QPushButton* dismiss = newButton("gotIt", tr("Got it"), "small");
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QPushButton* button : {skip, dismiss}) {
        button->setFocusPolicy(Qt::TabFocus);
        buttons->addWidget(button);
    }
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 10, 12, 9);
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(2);
    grid->addWidget(newIconLabel(lesson.picture(), 52), 0, 0, 3, 1, Qt::AlignTop);
    grid->addWidget(newLabel(QLocale().toUpper(lesson.heading), "eyebrow"), 0, 1);
    grid->addWidget(newParagraph(lesson.title, "name"), 1, 1);
    grid->addWidget(newParagraph(lesson.text, "body"), 2, 1);
    grid->addLayout(buttons, 3, 0, 1, 2);
    grid->setColumnStretch(1, 1);

    connect(skip, &QPushButton::clicked, this, &HintCard::allSkipped);
    connect(dismiss, &QPushButton::clicked, this, &HintCard::dismissed);
    connect(&view, &BoardView::cameraChanged, this, &HintCard::place);
    place();
    show();
    // A tower's dialog is more pressing than a hint.
    lower();
    view.viewport()->lower();
}

void HintCard::place() {
    constexpr int margin = 10;
    ensurePolished();
    const int clearOfButtons = theme::px(96);
    QList<QRect> spots;
    for (const int wide : {372, 310, 520}) {
        QRect spot(0, 0, std::max(theme::px(wide), minimumSizeHint().width()), 0);
        spot.setHeight(heightForWidth(spot.width()));
        const int right = m_view.width() - spot.width() - margin;
        const int bottom = m_view.height() - spot.height() - margin;
        spots << spot.translated(margin, margin) << spot.translated(right, bottom)
              << spot.translated(right, margin) << spot.translated(clearOfButtons, bottom);
    }
    QRegion taken;
    for (const Cell burrow : m_game.state.nextBurrows) {
        taken |= m_view.boxOf(burrow);
    }
    for (const Callout* dialog : m_view.findChildren<Callout*>()) {
        taken |= dialog->isHidden() ? QRect() : dialog->geometry();
    }
    setGeometry(std::ranges::min(spots, {}, [&](const QRect& spot) {
        return std::pair(taken.intersects(spot),
                         groundHiddenBy(spot, m_view, m_game.scenario->level()));
    }));
}

} // namespace ravelin
