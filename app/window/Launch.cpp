#include "app/window/Launch.h"

#include "app/window/MainWindow.h"

#include <QCommandLineParser>

namespace ravelin {

Launch::Launch(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(QStringLiteral("A tower defence game with a map designer."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        QStringLiteral("FILE"),
        QStringLiteral(
            "A level, a map, a folder of maps, a save or a replay, or the id of a shipped level."),
        QStringLiteral("[FILE]"));
    parser.addOption({"edit", QStringLiteral("Open the map designer.")});
    LevelOptions::addTo(parser);
    parser.process(arguments);
    m_source = parser.positionalArguments().value(0);
    m_isToEdit = parser.isSet("edit");
    m_options = LevelOptions::from(parser);
}

QString Launch::openIn(MainWindow& window) const {
    if (m_isToEdit) {
        return window.edit(m_source, m_options);
    }
    if (m_source.isEmpty()) {
        window.showMenu();
        return {};
    }
    return window.open(m_source, m_options);
}

} // namespace ravelin
