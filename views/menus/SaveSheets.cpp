#include "views/menus/SaveSheets.h"

#include "views/menus/Notice.h"
#include "views/menus/SaveList.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <QLineEdit>
#include <QVBoxLayout>

namespace ravelin {

SaveSheet::SaveSheet(QWidget* window, const QString& suggestedName, const QImage& thumbnail)
    : Sheet(window, 376) {
    addTitle(tr("Save the game"));
    QLabel* picture = newLabel();
    picture->setPixmap(QPixmap::fromImage(thumbnail));
    column()->addWidget(picture, 0, Qt::AlignCenter);

    auto* name = new QLineEdit(suggestedName);
    name->setMaxLength(80);
    name->setPlaceholderText(suggestedName);
    name->setAccessibleName(tr("Name"));
    name->selectAll();
    column()->addWidget(name);

    QPushButton* save = newChoice(
        "save", tr("Save"),
        [=, this] {
            emit nameChosen(name->text().trimmed().isEmpty() ? suggestedName : name->text());
        },
        "main");
    auto* row = new QHBoxLayout;
    column()->addLayout(row);
    row->addWidget(newChoice("cancel", tr("Cancel"), {}));
    row->addWidget(save);
    connect(name, &QLineEdit::returnPressed, save, &QPushButton::click);
}

LoadSheet::LoadSheet(QWidget* window, const SaveFolder& saves, Purpose purpose)
    : Sheet(window, 680), m_list(new SaveList(saves.entries())) {
    const bool watches = purpose == Purpose::Watch;
    addTitle(watches ? tr("Replays") : tr("Load a game"));
    QLabel* none = newParagraph(watches ? tr("Every game that you play is recorded here.")
                                        : tr("There are no saved games yet."));
    none->setAlignment(Qt::AlignCenter);
    m_list->setMaximumHeight(theme::px(104) * std::clamp(m_list->count(), 1, 4));
    column()->addWidget(m_list);
    column()->addWidget(none);

    QPushButton* remove = newButton("delete", tr("Delete"));
    remove->setIcon(icon("trash"));
    remove->setMinimumHeight(theme::px(42));
    QPushButton* load = newChoice(
        "load", watches ? tr("Watch") : tr("Load"),
        [this] { emit pathChosen(m_list->currentPath()); }, "main");
    load->setMinimumWidth(theme::px(130));
    auto* row = new QHBoxLayout;
    column()->addLayout(row);
    row->addWidget(remove);
    row->addStretch();
    row->addWidget(newChoice("cancel", tr("Cancel"), {}));
    row->addWidget(load);

    const auto refresh = [=, this] {
        const bool hasAny = m_list->count() > 0;
        m_list->setVisible(hasAny);
        none->setVisible(!hasAny);
        for (QWidget* widget : std::initializer_list<QWidget*>{m_list, remove, load}) {
            widget->setEnabled(hasAny);
        }
    };
    refresh();
    connect(m_list->model(), &QAbstractItemModel::rowsRemoved, this, refresh);
    connect(m_list, &SaveList::itemActivated, load, &QPushButton::click);
    connect(remove, &QPushButton::clicked, this, [this] {
        Notice::ask(parentWidget(), tr("Delete this game?"), tr("It cannot be brought back."),
                    tr("Delete"), [this] { deleteCurrent(); });
    });
}

void LoadSheet::deleteCurrent() {
    Notice::attempt(parentWidget(), tr("It could not be deleted"), [this] {
        SaveFolder::remove(m_list->currentPath());
        delete m_list->currentItem();
    });
}

} // namespace ravelin
