#pragma once

#include "ingest/input/encoding.hpp"
