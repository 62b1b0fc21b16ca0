// Words, never questions: nothing here names a page.

/** Each line is some words, a colon, and the words that they stand for. */
const table = (text) =>
  text
    .trim()
    .split("\n")
    .flatMap((line) => {
      const [given, meant] = line.split(": ").map((side) => side.split(", "));
      return given.map((word) => [word, meant]);
    });

/** Too common to find a section by. They still count in a phrase, such as "put back" or "how many". */
export const STOP_WORDS = new Set(
  `a about actually all also am an and any anything are arent as at be been being but by can cannot cant could define definition did
  do does doesnt doing dont each else even ever exactly for from had happen happens has have having he her here
  him his how hows i if im in into is isnt it its ive just let many may me mean meaning means might much must my no
  not of ok okay on or our please really s she should so some someone something still than that the their them then
  there these they thing things this those to us very was we were what whats when where which while who whos whose
  why will with wont work works would you your`.split(/\s+/),
);

/** What a stemmer cannot know. It would also make "use" into "us". */
export const FORMS = new Map(
  table(`
dice: die
dies, died, dying, dead: death
drew, drawn: draw
spent: spend
spoke, spoken, speaker: speak
said: say
told: tell
ran: run
won, winner: win
lost: lose
kept: keep
felt: feel
found: find
gave, given: give
took, taken: take
got, gotten: get
goes, went: go
made: make
held: hold
chose, chosen, choice: choose
broke, broken: break
began, begun: begin
came: come
wrote, written: write
threw, thrown: throw
bought: buy
paid: pay
tied, ties, tying: tie
use, used, uses, using: usage
u: you
ur: your
1st: first
one: 1
two: 2
three: 3
four: 4
five: 5
six, sixes: 6
seven, seventh: 7
ten: 10
twenty: 20
higher, highest: high
lower, lowest: low
larger, largest: large
bigger, biggest: big
smaller, smallest: small
fewer: few
grey: gray
`).map(([word, [form]]) => [word, form]),
);

/** The words that players bring from other games and from everyday speech, and this site's words for them. */
export const SYNONYMS = table(`
gm, dm, mc, game master, gamemaster, dungeon master, storyteller, narrator, keeper, ref, facilitator: referee, gm
pc, player character, char, hero, toon, avatar: character
npc, non player character: mook, referee's character
minion, goon, henchman, thug, grunt, extras, monster, enemy, foe, villain, boss, bad guy, baddie, opponent: mook
bag, pouch, cup, pool, dice pool: sack
stat, attribute, trait, ability, skill, aspect, ability score, feat, talent: characteristic
class, race, archetype, playbook: characteristic, character
chargen, char gen, roll up: character creation
create, make, build, generate: make, creation
pregen, premade, pre made, pre gen, pregenerated, prebuilt: ready made
initiative, init: goes first, speaks first
turn order, sequence: order, whose turn
go first, act first, speak first: speak first, go first
hp, health, hit point, hitpoint: hit points, hp, harm
damage, injury, injure, hurt, wound, maim, bleed: harm, wound
heal, cure, medicine: heal
cure: get rid
recover, recovery: heal, get back
death, kill, lethal, fatal, permadeath, murder: death, kill
combat, fight, battle, attack, encounter, contest, duel, argument, pvp, brawl: conflict
check, test, skill check, obstacle, unopposed, dc, target number: static challenge, difficulty
xp, exp, experience, level, level up, advance, advancement, progression, improve: award, xp, level
reward, inspiration, benny, fate point, earn: award
refresh, refill, replenish, regain, restore, recharge, reset, regenerate: refill, get back
magic, spell, cast, sorcery, supernatural: magic
corruption, sanity, insanity, taint, humanity, madness, apathy: islandization
petrify, petrification, statue: stone
crystal, relic, splinter, fragment, piece: shard
clear die, white die, transparent die: ice die
detect, locate, perceive, radar, notice: sense, feel
range, distance, radius: range, how far
reach, area, affect, scale: scope
recognise, identify, spot: know
tiebreak, tiebreaker, tie breaker, stalemate, deadlock: tie
reroll, re roll: reroll, roll again
redraw, re draw: draw again
pull, grab, pick out: draw
return, discard, hold back: put back
counter, cancel, interrupt, negate, dodge, parry, defend, contradict, retcon, veto, override, prevent: undo, block
skip, forfeit: pass
legal, valid, illegal, permitted: allowed
declaration, declare: statement
describe, description: narrate, tell
result, resolve, resolution: outcome
victory, succeed, success, beat: win
remove, lose, drop, dispose, ditch, throw away, cleanse, reduce: get rid, remove
get rid, rid: get rid, remove
get, gain, obtain, acquire, find, receive: get, gain
used up, consume, expend, burn: spent
cost, price, penalty, downside, drawback: cost, price
empty, no dice, out of dice: run out, empty
not enough: too few
multiple, more than one: several
pick, select: choose
start, begin: start, begin
finish, end, over: end
night, evening, sitting: session
max, maximum, cap, limit: limit, cap, above
sum, total, add up: total, add up
odds, chance, probability, likelihood, percent, statistics, math, maths: odds, chance
crit: critical
house rule, homebrew, variant, optional rule, hack: table option
faq, errata, clarification: ruling
cheat sheet, cheatsheet, summary, crib, handout, gm screen, tldr: quick reference
calculator, calculate, compute: odds
starter, introductory: first
tutorial, beginner, newbie, teach, walkthrough, intro: learn, lesson
practice, practise, exercise, quiz: drill
sample, demo, actual play: example
adventure, module, scenario, one shot, oneshot: situation
lore, background, backstory, history, setting: world, history
tip, advice, tactic, optimal, best: strategy, advice
prep: prepare
author, designer, creator, wrote, invented: author, credits
physical, tabletop, irl: real
pbp, pbf, async, asynchronous, play by forum: play by post
internet, wifi, connection, signal: offline, network
phone, mobile, tablet, laptop: device, phone
back up, backup: backup
log, journal, recap, transcript: chronicle
direction, bearing: which way
hide, conceal, secret: hidden, secret, private
ignore, omit, overrule: left out
equipment, gear, item, weapon, inventory, loot, belongings: possession
bystander, onlooker, crowd: people nearby
match, relate, relevant, suit: fit
explain: tell, teach
trigger, cause: start
stuck, stall, bored: stall, stuck
era, period, century, genre: world, history
origin, originate, come from: came from, begin
tracking, telemetry, gdpr, personal data: privacy, tracking
safety, x card, lines and veils: consent
roleplay, role play, rp, acting: play
friend, ally, teammate, party: ally, friend, side
help, assist: help, aid
mistake, oops, misclick: undo
hand: draw
afterwards: after
say, speak, talk: say, speak, statement
forum: play by post
rigged, biased, rng, cheat, loaded: fair
`);
