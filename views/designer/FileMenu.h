// The designer's File menu, and the questions that keep work from being lost.
#pragma once

#include "model/exchange/Import.h"
#include "model/live/LevelDocument.h"

#include <QMenu>
#include <QPointer>

namespace ravelin {

class FileMenu : public QMenu {
    Q_OBJECT
public:
    /// Sheets open over the window of `screen`.
    FileMenu(QWidget* screen, LevelModel& model, LevelDocument& document, Profile profile);

    /// A map replaces the open level; waves or a rule set go into it. Returns why not, or nothing.
    QString open(const QString& source, const LevelOptions& options = {});
    void importWaves(const QString& text, const QString& origin);
    /// Goes on at once if nothing is unsaved, and otherwise as the user decides.
    void whenSafeToLeave(const std::function<void()>& then);

signals:
    void mainMenuChosen();
    void remarked(const QString& text);

private:
    /// Writes to a path, and says what it left out.
    using Writer = std::function<QString(const QString&)>;

    QWidget* top() const { return m_screen->window(); }
    QString suggestedPath(const QString& suffix) const;
    void openMap(const QString& source, const LevelOptions& options);
    void chooseAndOpen();
    void listRecent(QMenu* menu);
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});
    void saveTo(const QString& chosen, const std::function<void()>& then);
    void exportTo(const QString& path, const Writer& write);
    void addExports(QMenu* menu);
    void exportPicture(const QString& path) const;
    void offerReload();

    QWidget* m_screen;
    LevelModel& m_model;
    LevelDocument& m_document;
    Profile m_profile;
    QPointer<QWidget> m_reloadQuestion;
};

} // namespace ravelin
