#include "views/play/ShopDialog.h"

#include "model/live/Titles.h"
#include "views/play/OfferGrid.h"
#include "views/play/Offers.h"
#include "views/theme/Focus.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <QVBoxLayout>

namespace ravelin {

ShopDialog::ShopDialog(BoardView& view, GameModel& model, Hand& hand, Cell cell)
    : Callout(view, model.game().scenario->level(), cell) {
    std::vector<TowerKindId> kinds = towersOnOffer(*model.game().scenario);
    std::erase_if(kinds, [&](TowerKindId kind) { return hand.arrivalOf(kind).has_value(); });
    const int count = static_cast<int>(kinds.size());
    const int columns = std::clamp((count + 1) / 2, 4, 8);
    auto* grid = new OfferGrid(model, hand, columns, 66);
    QLabel* title = newLabel(tr("Build a tower"), "name");
    QLabel* details = newParagraph(tr("Point at one to see its range."), "small");
    details->setFixedHeight(theme::px(46));
    details->setAlignment(Qt::AlignTop);

    for (const TowerKindId id : kinds) {
        OfferCard* card = grid->add(id);
        connect(card, &OfferCard::pointedAt, this, [=, &model, &hand](bool isPointedAt) {
            if (isPointedAt) {
                title->setText(titleOf(model.game().rules()[id]));
                details->setText(translated(model.game().rules()[id].description));
                hand.setPreview(Hand::Preview{id, 0});
            }
        });
        connect(card, &OfferCard::clicked, this, [=, &model, &hand] {
            if (model.give(order::Build{id, cell})) {
                hand.select(std::nullopt);
            }
        });
    }

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 12, 12, 12);
    column->setSpacing(3);
    column->addWidget(title);
    column->addWidget(details);
    column->addWidget(grid);
    setFixedWidth(theme::px(columns * 66) + 44);
    steerByArrows(*this);
    setFocusProxy(grid->findChild<OfferCard*>());
}

} // namespace ravelin
