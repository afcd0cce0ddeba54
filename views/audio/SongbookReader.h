// Reads instruments, scores and effect recipes from the text that docs/sound.md describes.
#pragma once

#include "views/audio/Knobs.h"
#include "views/audio/Notation.h"
#include "views/audio/Piece.h"

namespace ravelin::audio {

/// Its FileErrors are for whoever edits the sounds, and so are not translated.
class SongbookReader {
public:
    /// A text may use the instruments and phrases of those before it.
    void read(const QString& text);
    Songbook finish();

private:
    void readLine(QStringList words);
    void beginInstrument(const QString& name, Knobs knobs);
    void beginPiece(const QString& name, Knobs knobs);
    void addTone(const Knobs& knobs);
    void beginSection(const QStringList& words);
    void addPart(const QString& instrument, QStringList words);
    QStringList expanded(const QStringList& words) const;

    Songbook m_songbook;
    std::map<QString, std::shared_ptr<Instrument>> m_instruments;
    std::map<QString, QStringList> m_phrases;

    /// What the next tone is added to, and at what gain.
    std::shared_ptr<Instrument> m_instrument;
    float m_instrumentGain = 1;
    Piece* m_piece = nullptr;
    double m_stepSeconds = 0;
    int m_stepsEachBar = 0;
    Stave m_chords;
    double m_sectionStart = 0;
};

/// The game's own, from resources/sounds.
Songbook shippedSongbook();

} // namespace ravelin::audio
