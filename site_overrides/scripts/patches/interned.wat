;; MicroPython looks for each name that it compiles, and each string that it makes, among all its interned
;; strings, one by one. This finds the same string by its hash. It takes the place of qstr_find_strn, in
;; py/qstr.c, which is kept as $search_interned for the empty string and for more strings than the index holds.

;; Two arrays of 16-bit numbers: for each hash its newest string, and for each string the one before it.
(global $index (mut i32) (i32.const 0))
;; String 0 stands for "none".
(global $indexed (mut i32) (i32.const 1))

(func $find_interned (param $text i32) (param $length i32) (result i32)
  (local $count i32) (local $string i32) (local $pool i32) (local $place i32) (local $newest i32)
  (local.set $pool (call $pool_of (i32.const -1)))
  (local.set $count (i32.add (call $first_of (local.get $pool)) (i32.load offset=12 (local.get $pool))))
  (if (i32.or (i32.eqz (local.get $length)) (i32.gt_u (local.get $count) (i32.const 0xffff)))
    (then (return (call $search_interned (local.get $text) (local.get $length)))))
  ;; None is this long.
  (if (i32.gt_u (local.get $length) (i32.const 255)) (then (return (i32.const 0))))

  (if (i32.eqz (global.get $index))
    (then
      (global.set $index (call $malloc (i32.const 0x40000)))
      (memory.fill (global.get $index) (i32.const 0) (i32.const 0x40000))))
  ;; Strings are only ever added, so the index catches up here.
  (loop $add
    (if (i32.lt_u (local.tee $string (global.get $indexed)) (local.get $count))
      (then
        (local.set $pool (call $pool_of (local.get $string)))
        (local.set $place (i32.sub (local.get $string) (call $first_of (local.get $pool))))
        (local.set $newest
          (call $slot
            (i32.load16_u (i32.add (i32.load offset=16 (local.get $pool)) (i32.shl (local.get $place) (i32.const 1))))))
        (i32.store16 offset=0x20000 (call $slot (local.get $string)) (i32.load16_u (local.get $newest)))
        (i32.store16 (local.get $newest) (local.get $string))
        (global.set $indexed (i32.add (local.get $string) (i32.const 1)))
        (br $add))))

  (local.set $string (i32.load16_u (call $slot (call $hash (local.get $text) (local.get $length)))))
  (loop $try
    (if (local.get $string)
      (then
        (local.set $pool (call $pool_of (local.get $string)))
        (local.set $place (i32.sub (local.get $string) (call $first_of (local.get $pool))))
        (if (i32.eq (local.get $length) (i32.load8_u (i32.add (i32.load offset=20 (local.get $pool)) (local.get $place))))
          (then
            (i32.load offset=24 (i32.add (local.get $pool) (i32.shl (local.get $place) (i32.const 2))))
            (if (i32.eqz (call $memcmp (local.get $text) (local.get $length)))
              (then (return (local.get $string))))))
        (local.set $string (i32.load16_u offset=0x20000 (call $slot (local.get $string))))
        (br $try))))
  (i32.const 0))

(func $slot (param $number i32) (result i32)
  (i32.add (global.get $index) (i32.shl (local.get $number) (i32.const 1))))

;; The newest pool's address is at 188156. A pool has that of the pool before it at 0, its first string's number
;; at 4, its count at 12, the addresses of its hashes and lengths at 16 and 20, and from 24 those of its texts.
(func $pool_of (param $string i32) (result i32)
  (local $pool i32)
  (local.set $pool (i32.load (i32.const 188156)))
  (loop $back
    (if (i32.lt_u (local.get $string) (call $first_of (local.get $pool)))
      (then
        (local.set $pool (i32.load (local.get $pool)))
        (br $back))))
  (local.get $pool))

(func $first_of (param $pool i32) (result i32)
  (i32.and (i32.load offset=4 (local.get $pool)) (i32.const 0x7fffffff)))
