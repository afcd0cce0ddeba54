// The INI file of a player's preferences and remembered choices.
#pragma once

#include <QVariantMap>

namespace ravelin {

/// All of its functions throw a FileError, as for the file of a newer release, which is left
/// untouched.
class SettingsFile {
public:
    struct Contents {
        /// All that can be made out, by keys such as `sound/music`.
        QVariantMap values;
        /// Where the file now is, if it was damaged.
        QString setAsideAs;
    };

    explicit SettingsFile(QString path) : m_path(std::move(path)) {}

    /// Sets a damaged file aside and keeps what could be made out in a new one, since QSettings
    /// reports damage only to the first reader.
    Contents read() const;

    /// Changes those keys in what the file holds now, so that two running copies keep each other's
    /// choices. An invalid value removes its key.
    void change(const QVariantMap& changes) const;

private:
    QString m_path;
};

} // namespace ravelin
