// Dims the land beyond the map, so that the eye rests on the play.
#pragma once

#include "views/terrain/Survey.h"

#include <QImage>

namespace ravelin::terrain {

/// `image` holds the pixels of the survey's frame.
void paintDusk(const Survey& survey, QImage& image);

} // namespace ravelin::terrain
