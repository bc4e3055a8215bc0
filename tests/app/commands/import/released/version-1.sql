SELECT id, set_name, is_cube, source, event, kind, pod, seat, bot, contributor, lap, time, time_guessed, time_raw, rank, win_rate, picks, complete, notes FROM drafts ORDER BY id
SELECT draft_id, pack, pick, card, pack_size FROM picks ORDER BY 1, 2, 3, 4
SELECT draft_id, pack, pick, position, card FROM pack_cards ORDER BY 1, 2, 3, 4
SELECT draft_id, board, card, copies FROM deck_cards ORDER BY 1, 2, 3
SELECT draft_id, time FROM uploads
