#include "views/menus/GenerateSheet.h"

#include "model/generator/Generator.h"
#include "views/board/BoardScene.h"
#include "views/theme/Theme.h"
#include "views/theme/Widgets.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QRandomGenerator>

namespace ravelin {
namespace {

constexpr QSize levelPictureSize(504, 244);
/// The sheet generates at each change, so it stops where that would no longer feel immediate.
constexpr int largestSide = 256;

/// Short enough to tell a friend.
int anySeed() {
    return QRandomGenerator::global()->bounded(1, 100'000);
}

} // namespace

GenerateSheet::GenerateSheet(QWidget* window, const QString& verb,
                             const std::function<void(const Level&)>& then)
    : FormSheet(window, tr("Random level"), 560),
      m_style(new QComboBox),
      m_width(newSpinBox("width", smallestGenerated.width(), largestSide, 0)),
      m_height(newSpinBox("height", smallestGenerated.height(), largestSide, 0)),
      m_seed(newSpinBox("seed", 0, std::numeric_limits<int>::max(), anySeed())),
      m_picture(newLabel()),
      m_name(newLabel({}, "name")) {
    m_style->setObjectName("style");
    m_style->addItems({tr("Road"), tr("Maze"), tr("Town"), tr("Siege")});
    m_style->setAccessibleName(tr("Style"));
    m_width->setAccessibleName(tr("Width"));
    m_height->setAccessibleName(tr("Height"));
    m_seed->setAccessibleName(tr("Seed"));
    auto* shape = add(tr("Style"), new QHBoxLayout);
    shape->addWidget(m_style, 1);
    shape->addWidget(m_width);
    shape->addWidget(newLabel(QStringLiteral("×"), "quiet"));
    shape->addWidget(m_height);
    QPushButton* another = newButton("another", tr("Another"));
    another->setIcon(icon("dice"));
    auto* seed = add(tr("Seed"), new QHBoxLayout);
    seed->addWidget(m_seed, 1);
    seed->addWidget(another);
    m_picture->setFixedSize(theme::px(levelPictureSize));
    column()->addWidget(m_picture);
    column()->addWidget(m_name, 0, Qt::AlignCenter);

    m_seed->setKeyboardTracking(true);
    shape->setSpacing(8);
    seed->setSpacing(8);
    takeUsualSize();
    connect(m_style, &QComboBox::currentIndexChanged, this, &GenerateSheet::takeUsualSize);
    connect(another, &QPushButton::clicked, this, [this] { m_seed->setValue(anySeed()); });
    for (QSpinBox* box : {m_width, m_height, m_seed}) {
        connect(box, &QSpinBox::valueChanged, this, &GenerateSheet::generate);
    }
    openWith(verb, [this, then] { then(m_level); });
}

void GenerateSheet::takeUsualSize() {
    const QSize usual = usualSizeOf(static_cast<LevelStyle>(m_style->currentIndex()));
    const QSignalBlocker quietWidth(m_width);
    const QSignalBlocker quietHeight(m_height);
    m_width->setValue(usual.width());
    m_height->setValue(usual.height());
    generate();
}

void GenerateSheet::generate() {
    m_level = generateLevel(static_cast<LevelStyle>(m_style->currentIndex()),
                            {m_width->value(), m_height->value()}, m_seed->value());
    showPicture(*m_picture, pictureOf(m_level, theme::px(levelPictureSize) * devicePixelRatioF()));
    m_name->setText(m_level.name);
}

} // namespace ravelin
