#include "views/play/ShopDialog.h"

#include "model/live/Titles.h"
#include "views/play/Catalogue.h"
#include "views/play/OfferGrid.h"
#include "views/theme/Widgets.h"

#include <QVBoxLayout>

namespace ravelin {

ShopDialog::ShopDialog(BoardView& view, GameModel& model, Hand& hand, Cell cell)
    : Callout(view, model.game().scenario->level(), cell) {
    const std::vector<TowerKindId> kinds = Catalogue::towers(*model.game().scenario);
    const int count = static_cast<int>(kinds.size());
    const int columns = std::clamp((count + 1) / 2, 3, 8);
    auto* grid = new OfferGrid(model, columns, 66);
    QLabel* title = newLabel(tr("Build a tower"), "name");
    QLabel* details = newParagraph(tr("Point at one to see its range."), "small");
    details->setFixedHeight(32);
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
    setFixedWidth(columns * 66 + 44);
}

} // namespace ravelin
