// Asks what a foreign file's symbols and enemies stand for, beside a live preview.
#pragma once

#include "model/exchange/Import.h"
#include "model/live/Profile.h"
#include "views/menus/FormSheet.h"

class QFormLayout;
class QLabel;

namespace ravelin {

class ImportSheet : public FormSheet {
    Q_OBJECT
public:
    using Then = std::function<void(const Level&, const Mapping&)>;

    /// Calls `then` at once if `mapping` is all that the import needs, and otherwise when the user
    /// has completed it. The import's warnings are shown after that. `then` may throw a
    /// FileError.
    static void complete(QWidget* window, const Profile& profile, const Import& import,
                         const Mapping& mapping, const Then& then);

private:
    ImportSheet(QWidget* window, Import import, Mapping mapping, const Mapping& remembered);

    void addSymbolRows(QFormLayout* form, const Mapping& remembered);
    void addEnemyRows(QFormLayout* form, const Mapping& remembered);
    void refresh();

    Import m_import;
    Mapping m_mapping;
    QLabel* m_preview;
    QLabel* m_verdict;
    QPushButton* m_importButton = nullptr;
};

} // namespace ravelin
