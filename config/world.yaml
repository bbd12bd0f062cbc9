# How the built-in players are made. See also clubs.yaml, countries.yaml and names.yaml.
# A rating = the league's level + talent x (his place in the depth chart + his club's strength)
#            + his position + his archetype + a quirk of his own.
leagues:
  usa-league:
    name: USA League
    country: US
    rules: nba                    # a file in rules/
    style: usa                    # a file in styles/
    level: 11.2                   # the rating of a starter of no special talent
    spread: 0.62                  # rating points from an average club to one of strength 1
    squad: [15, 15]               # the fewest and the most players
    depth: [3.8, 2.3, 1.1, 0.4, -0.1, -0.6, -1.1, -1.6, -2.1, -2.6, -3.1, -3.5, -3.9, -4.2, -4.5]
    home_grown: 0.78              # the share of players from the club's own country
    imports: {CA: 5, FR: 2, AU: 3, europe: 13, africa: 3, south_america: 1.5, central_america: 1,
              asia: 0.5}          # countries or regions, by weight
    fans: 10                      # the mean of fan base and fan aggression
    budget: 160000000             # dollars a season
  european-league:
    name: European League
    rules: fiba
    style: european
    level: 10.4
    spread: 0.76
    squad: [12, 14]
    depth: [2.9, 1.9, 1.1, 0.5, 0, -0.4, -0.8, -1.2, -1.6, -2.1, -2.7, -3.3, -3.9, -4.4]
    home_grown: 0.42
    imports: {US: 20, europe: 22, africa: 3, south_america: 3, CA: 1, AU: 1}
    fans: 13
    budget: 24000000

  # The domestic leagues. Each town gets a club, the stronger ones mostly first.
  # `usual`, below, holds whatever a league leaves out.
  albanian-league: {name: Albanian League, country: AL, level: 5.8, budget: 350000,
    fans: 8, foreigners_allowed: 5,
    towns: "Tirana, Shkodër, Durrës, Vlorë, Elbasan, Korçë, Fier, Berat, Kamëz, Lushnjë, Pogradec,
      Kavajë, Gjirokastër, Lezhë"}
  angolan-league: {name: Angolan League, country: AO, level: 7.2, budget: 1100000,
    fans: 11, foreigners_allowed: 3, style: running,
    imports: {US: 2, africa: 6},
    towns: "Luanda, Benguela, Lobito, Huambo, Lubango, Cabinda, Malanje, Viana, Namibe, Kuito, Uíge,
      Saurimo, Sumbe, Soyo, Luena, Menongue"}
  argentinean-league: {name: Argentinean League, country: AR, level: 8.3, budget: 1600000,
    fans: 14, foreigners_allowed: 4,
    imports: {US: 4, south_america: 4, central_america: 2},
    towns: "Buenos Aires, Córdoba, Bahía Blanca, Mar del Plata, Rosario, Santiago del Estero,
      Corrientes, Mendoza, La Plata, Santa Fe, Junín, Comodoro Rivadavia, Formosa, Tucumán, Salta,
      Paraná, Neuquén, Olavarría, Concordia, Posadas"}
  australian-league: {name: Australian League, country: AU, level: 8.7, budget: 4500000,
    fans: 10, foreigners_allowed: 3, style: running,
    imports: {US: 6, oceania: 2, CA: 1},
    towns: "Sydney, Melbourne, Perth, Brisbane, Adelaide, Wollongong, Hobart, Cairns, Canberra,
      Gold Coast, Newcastle, Townsville, Geelong, Darwin, Ballarat, Bendigo"}
  austrian-league: {name: Austrian League, country: AT, level: 6.6, budget: 700000,
    fans: 7, foreigners_allowed: 5,
    towns: "Wien, Graz, Linz, Salzburg, Innsbruck, Klagenfurt, Wels, Gmunden, Kapfenberg,
      St. Pölten, Oberwart, Villach, Dornbirn, Klosterneuburg, Traiskirchen, Eisenstadt"}
  belorussian-league: {name: Belorussian League, country: BY, level: 6.3, budget: 500000,
    fans: 8, foreigners_allowed: 4, style: inside,
    towns: "Minsk, Hrodna, Homel, Mahilyow, Vitsebsk, Brest, Barysaw, Babruysk, Baranavichy, Pinsk,
      Orsha, Mazyr, Lida, Salihorsk, Polatsk, Maladzyechna"}
  belgian-league: {name: Belgian League, country: BE, level: 7.8, budget: 2000000,
    fans: 9, foreigners_allowed: 6,
    towns: "Antwerpen, Oostende, Bruxelles, Charleroi, Liège, Gent, Mons, Leuven, Mechelen, Aalst,
      Hasselt, Brugge, Namur, Kortrijk, Verviers, Tournai"}
  bosnian-league: {name: Bosnian League, country: BA, level: 7.2, budget: 600000,
    fans: 14, foreigners_allowed: 4, style: grinding,
    towns: "Sarajevo, Banja Luka, Tuzla, Mostar, Široki Brijeg, Zenica, Trebinje, Bijeljina, Bihać,
      Prijedor, Doboj, Brčko, Čapljina, Goražde, Travnik, Živinice"}
  brazilian-league: {name: Brazilian League, country: BR, level: 8.2, budget: 1900000,
    fans: 12, foreigners_allowed: 4, style: shooting,
    imports: {US: 4, south_america: 4, central_america: 2},
    towns: "São Paulo, Rio de Janeiro, Franca, Brasília, Belo Horizonte, Bauru, Fortaleza, Curitiba,
      Porto Alegre, Salvador, Recife, Campinas, Uberlândia, Joinville, Limeira, Goiânia, Manaus,
      Belém"}
  bulgarian-league: {name: Bulgarian League, country: BG, level: 6.8, budget: 600000,
    fans: 10, foreigners_allowed: 4,
    towns: "Sofia, Plovdiv, Varna, Burgas, Botevgrad, Samokov, Pleven, Ruse, Stara Zagora, Yambol,
      Shumen, Pernik, Sliven, Dobrich, Veliko Tarnovo, Blagoevgrad"}
  chinese-league: {name: Chinese League, country: CN, level: 8.2, budget: 9000000,
    fans: 11, foreigners_allowed: 3, style: running,
    imports: {US: 6, asia: 2, africa: 1, europe: 1},
    towns: "Beijing, Shanghai, Guangzhou, Shenzhen, Shenyang, Hangzhou, Nanjing, Ürümqi, Qingdao,
      Chengdu, Tianjin, Wuhan, Xi'an, Jinan, Taiyuan, Changchun, Ningbo, Fuzhou, Chongqing, Harbin"}
  croatian-league: {name: Croatian League, country: HR, level: 7.9, budget: 1100000,
    fans: 13, foreigners_allowed: 4,
    towns: "Zagreb, Split, Zadar, Šibenik, Rijeka, Osijek, Dubrovnik, Pula, Varaždin, Karlovac,
      Slavonski Brod, Zabok, Sinj, Vinkovci, Sisak, Čakovec"}
  cuban-league: {name: Cuban League, country: CU, level: 6.3, budget: 200000,
    fans: 11, foreigners_allowed: 2, style: running,
    imports: {US: 4, central_america: 5},
    towns: "La Habana, Santiago de Cuba, Ciego de Ávila, Camagüey, Santa Clara, Matanzas, Holguín,
      Guantánamo, Pinar del Río, Cienfuegos, Sancti Spíritus, Bayamo, Las Tunas, Artemisa, Trinidad,
      Cárdenas"}
  cypriot-league: {name: Cypriot League, country: CY, level: 6.5, budget: 600000,
    fans: 12, foreigners_allowed: 5, style: grinding,
    towns: "Nicosia, Limassol, Larnaca, Paphos, Strovolos, Paralimni, Engomi, Aradippou, Lakatamia,
      Ayia Napa, Latsia, Aglantzia, Geroskipou, Dali"}
  czech-league: {name: Czech League, country: CZ, level: 7.4, budget: 1100000,
    fans: 9, foreigners_allowed: 5,
    towns: "Praha, Brno, Nymburk, Ostrava, Opava, Pardubice, Děčín, Plzeň, Olomouc, Ústí nad Labem,
      Liberec, Kolín, Hradec Králové, Písek, Zlín, Prostějov"}
  danish-league: {name: Danish League, country: DK, level: 6.4, budget: 600000,
    fans: 7, foreigners_allowed: 4, style: shooting,
    towns: "Aarhus, København, Odense, Aalborg, Horsens, Randers, Svendborg, Næstved, Esbjerg,
      Kolding, Vejle, Roskilde, Herning, Hørsholm, Silkeborg, Holbæk"}
  dutch-league: {name: Dutch League, country: NL, level: 7, budget: 900000,
    fans: 8, foreigners_allowed: 5,
    towns: "Amsterdam, Den Bosch, Groningen, Leiden, Rotterdam, Zwolle, Den Haag, Utrecht,
      Eindhoven, Leeuwarden, Den Helder, Weert, Nijmegen, Almere, Haarlem, Breda"}
  estonian-league: {name: Estonian League, country: EE, level: 6.9, budget: 600000,
    fans: 9, foreigners_allowed: 4, style: shooting,
    towns: "Tallinn, Tartu, Pärnu, Rakvere, Rapla, Narva, Viljandi, Keila, Valga, Kuressaare, Võru,
      Haapsalu, Jõhvi, Paide"}
  french-league: {name: French League, country: FR, level: 9, budget: 6500000,
    fans: 11, foreigners_allowed: 6,
    towns: "Lyon, Paris, Strasbourg, Limoges, Le Mans, Pau, Dijon, Nanterre, Cholet, Nancy,
      Bourg-en-Bresse, Chalon, Gravelines, Toulouse, Bordeaux, Lille, Nantes, Roanne"}
  french-second-league: {name: French Second League, country: FR, level: 7.6, budget: 2000000,
    fans: 9, foreigners_allowed: 4, style: running,
    towns: "Orléans, Rouen, Poitiers, Antibes, Reims, Blois, Vichy, Évreux, Nice, Rennes, Caen,
      Angers, Saint-Étienne, Grenoble, Montpellier, Quimper, La Rochelle, Besançon"}
  georgian-league: {name: Georgian League, country: GE, level: 6.6, budget: 450000,
    fans: 11, foreigners_allowed: 4, style: inside,
    towns: "Tbilisi, Batumi, Kutaisi, Rustavi, Gori, Zugdidi, Poti, Telavi, Mtskheta, Ozurgeti,
      Akhaltsikhe, Zestafoni, Kobuleti, Samtredia, Khashuri, Borjomi"}
  german-league: {name: German League, country: DE, level: 8.9, budget: 6000000,
    fans: 11, foreigners_allowed: 6, style: shooting,
    towns: "Bamberg, Berlin, Ulm, Bonn, Hamburg, Oldenburg, Köln, Frankfurt, Ludwigsburg, Würzburg,
      Chemnitz, Göttingen, Braunschweig, Heidelberg, Rostock, Leipzig, Trier, Bremen"}
  greek-league: {name: Greek League, country: GR, level: 8.8, budget: 4000000,
    fans: 17, foreigners_allowed: 6, style: grinding,
    towns: "Piraeus, Athens, Thessaloniki, Patras, Heraklion, Marousi, Peristeri, Larissa, Rhodes,
      Volos, Nea Smyrni, Ioannina, Kavala, Lavrio, Karditsa, Rethymno"}
  greek-second-league: {name: Greek Second League, country: GR, level: 7, budget: 700000,
    fans: 13, foreigners_allowed: 2, style: grinding,
    towns: "Chania, Trikala, Kalamata, Serres, Agrinio, Chalkida, Lamia, Kozani, Corfu, Xanthi,
      Drama, Veria, Katerini, Komotini, Mytilene, Tripoli"}
  hungarian-league: {name: Hungarian League, country: HU, level: 7.3, budget: 1300000,
    fans: 11, foreigners_allowed: 5, style: inside,
    towns: "Szombathely, Budapest, Szolnok, Székesfehérvár, Debrecen, Pécs, Szeged, Körmend, Paks,
      Sopron, Kecskemét, Kaposvár, Zalaegerszeg, Győr, Nyíregyháza, Miskolc"}
  icelandic-league: {name: Icelandic League, country: IS, level: 6.3, budget: 450000,
    fans: 10, foreigners_allowed: 4, style: running,
    towns: "Reykjavík, Keflavík, Njarðvík, Grindavík, Sauðárkrókur, Garðabær, Hafnarfjörður,
      Akureyri, Kópavogur, Þorlákshöfn, Egilsstaðir, Selfoss, Borgarnes, Ísafjörður"}
  israeli-league: {name: Israeli League, country: IL, level: 8.6, budget: 4000000,
    fans: 14, foreigners_allowed: 5, style: running,
    towns: "Tel Aviv, Jerusalem, Holon, Haifa, Rishon LeZion, Herzliya, Be'er Sheva, Eilat, Netanya,
      Ramat Gan, Ness Ziona, Ashdod, Afula, Nahariya, Ashkelon, Ra'anana"}
  italian-league: {name: Italian League, country: IT, level: 9.1, budget: 7000000,
    fans: 14, foreigners_allowed: 6,
    towns: "Milano, Bologna, Venezia, Varese, Roma, Sassari, Brescia, Trento, Treviso, Pesaro,
      Cantù, Napoli, Reggio Emilia, Trieste, Siena, Torino, Brindisi, Cremona"}
  italian-second-league: {name: Italian Second League, country: IT, level: 7.6, budget: 1900000,
    fans: 12, foreigners_allowed: 2,
    towns: "Verona, Udine, Forlì, Rimini, Livorno, Firenze, Genova, Palermo, Bari, Pistoia, Caserta,
      Avellino, Trapani, Rieti, Ferrara, Piacenza, Cagliari, Reggio Calabria"}
  japanese-league: {name: Japanese League, country: JP, level: 8, budget: 6000000,
    fans: 10, foreigners_allowed: 3, style: shooting,
    imports: {US: 6, asia: 2, africa: 1, europe: 1},
    towns: "Tokyo, Chiba, Utsunomiya, Okinawa, Nagoya, Kawasaki, Osaka, Yokohama, Hiroshima,
      Sapporo, Sendai, Kyoto, Fukuoka, Akita, Niigata, Kobe, Nagasaki, Toyama"}
  latvian-league: {name: Latvian League, country: LV, level: 7.3, budget: 700000,
    fans: 10, foreigners_allowed: 4, style: shooting,
    towns: "Rīga, Ventspils, Liepāja, Valmiera, Ogre, Jūrmala, Daugavpils, Jelgava, Rēzekne,
      Jēkabpils, Cēsis, Tukums, Sigulda, Kuldīga, Saldus, Madona"}
  lebanese-league: {name: Lebanese League, country: LB, level: 7.3, budget: 1200000,
    fans: 15, foreigners_allowed: 3, style: inside,
    imports: {US: 6, asia: 2, africa: 1, europe: 1},
    towns: "Beirut, Jounieh, Tripoli, Zahlé, Byblos, Sidon, Tyre, Batroun, Antelias, Zouk Mikael,
      Baalbek, Aley, Zgharta, Nabatieh"}
  lithuanian-league: {name: Lithuanian League, country: LT, level: 8.5, budget: 2000000,
    fans: 15, foreigners_allowed: 5,
    towns: "Kaunas, Vilnius, Klaipėda, Panevėžys, Šiauliai, Utena, Alytus, Jonava, Kėdainiai,
      Pasvalys, Prienai, Mažeikiai, Marijampolė, Gargždai, Telšiai, Palanga"}
  luxembourgian-league: {name: Luxembourgian League, country: LU, level: 5.5, budget: 350000,
    fans: 6, foreigners_allowed: 3, style: running,
    towns: "Luxembourg, Esch, Dudelange, Ettelbruck, Steinsel, Bertrange, Larochette, Contern,
      Walferdange, Differdange, Diekirch, Mersch, Wiltz, Echternach"}
  macedonian-league: {name: Macedonian League, country: MK, level: 6.8, budget: 500000,
    fans: 13, foreigners_allowed: 4, style: grinding,
    towns: "Skopje, Kumanovo, Bitola, Ohrid, Kavadarci, Tetovo, Prilep, Strumica, Veles, Štip,
      Gostivar, Gevgelija, Struga, Kočani"}
  maltese-league: {name: Maltese League, country: MT, level: 4.8, budget: 200000,
    fans: 7, foreigners_allowed: 3, style: inside,
    towns: "Valletta, Sliema, Birkirkara, Floriana, Mosta, Qormi, Żabbar, Naxxar, Paola, Mellieħa,
      Rabat, Gżira, Siġġiewi, Żejtun"}
  moroccan-league: {name: Moroccan League, country: MA, level: 6.4, budget: 550000,
    fans: 12, foreigners_allowed: 3, style: inside,
    imports: {US: 2, africa: 6},
    towns: "Salé, Casablanca, Rabat, Fès, Tanger, Marrakech, Agadir, Meknès, Oujda, Kénitra,
      Tétouan, Berkane, Essaouira, Al Hoceïma, Nador, Safi"}
  new-zealand-league: {name: New Zealand League, country: NZ, level: 7.1, budget: 700000,
    fans: 8, foreigners_allowed: 3, style: running,
    imports: {US: 6, oceania: 2, CA: 1},
    towns: "Auckland, Wellington, Christchurch, Dunedin, Hamilton, Tauranga, Nelson, Napier,
      Invercargill, New Plymouth, Palmerston North, Rotorua, Whangārei, Queenstown"}
  norwegian-league: {name: Norwegian League, country: NO, level: 5.6, budget: 350000,
    fans: 6, foreigners_allowed: 3, style: shooting,
    towns: "Oslo, Bergen, Trondheim, Tromsø, Stavanger, Kongsberg, Bærum, Asker, Drammen,
      Kristiansand, Fredrikstad, Bodø, Ålesund, Sandnes"}
  polish-league: {name: Polish League, country: PL, level: 7.9, budget: 1900000,
    fans: 12, foreigners_allowed: 5,
    towns: "Wrocław, Warszawa, Włocławek, Sopot, Zielona Góra, Gdynia, Szczecin, Toruń, Lublin,
      Kraków, Poznań, Łódź, Słupsk, Ostrów, Bydgoszcz, Radom, Gliwice, Koszalin"}
  portuguese-league: {name: Portuguese League, country: PT, level: 7, budget: 900000,
    fans: 10, foreigners_allowed: 5,
    towns: "Lisboa, Porto, Ovar, Oliveira de Azeméis, Guimarães, Braga, Coimbra, Aveiro, Funchal,
      Barreiro, Faro, Setúbal, Queluz, Póvoa de Varzim, Angra do Heroísmo, Viseu"}
  puerto-rican-league: {name: Puerto Rican League, country: PR, level: 8, budget: 1700000,
    fans: 14, foreigners_allowed: 3, style: running,
    imports: {US: 4, central_america: 5},
    towns: "San Juan, Bayamón, Ponce, Arecibo, Carolina, Quebradillas, San Germán, Mayagüez,
      Guaynabo, Caguas, Humacao, Fajardo, Manatí, Aguada, Guayama, Isabela"}
  romanian-league: {name: Romanian League, country: RO, level: 7.1, budget: 1200000,
    fans: 10, foreigners_allowed: 6, style: inside,
    towns: "Cluj, București, Oradea, Sibiu, Timișoara, Ploiești, Pitești, Craiova, Constanța,
      Brașov, Iași, Galați, Târgu Mureș, Arad, Râmnicu Vâlcea, Târgu Jiu"}
  russian-league: {name: Russian League, country: RU, level: 8.9, budget: 7500000,
    fans: 10, foreigners_allowed: 6, style: inside,
    towns: "Moscow, Kazan, St Petersburg, Krasnodar, Perm, Nizhny Novgorod, Yekaterinburg, Samara,
      Saratov, Krasnoyarsk, Khimki, Novosibirsk, Vladivostok, Rostov, Surgut, Irkutsk, Ufa,
      Chelyabinsk"}
  serbian-league: {name: Serbian League, country: RS, level: 8.4, budget: 1600000,
    fans: 17, foreigners_allowed: 4, style: grinding,
    towns: "Beograd, Novi Sad, Niš, Čačak, Vršac, Kragujevac, Subotica, Kraljevo, Užice, Valjevo,
      Leskovac, Zrenjanin, Pančevo, Kruševac, Sombor, Šabac"}
  slovakian-league: {name: Slovakian League, country: SK, level: 6.6, budget: 600000,
    fans: 9, foreigners_allowed: 5,
    towns: "Bratislava, Levice, Prievidza, Košice, Komárno, Svit, Handlová, Žilina, Nitra, Lučenec,
      Spišská Nová Ves, Banská Bystrica, Prešov, Trnava, Pezinok, Trenčín"}
  slovenian-league: {name: Slovenian League, country: SI, level: 7.9, budget: 1000000,
    fans: 11, foreigners_allowed: 4, style: shooting,
    towns: "Ljubljana, Novo Mesto, Domžale, Laško, Koper, Maribor, Celje, Kranj, Šentjur, Polzela,
      Rogaška Slatina, Škofja Loka, Nova Gorica, Postojna, Velenje, Ptuj"}
  south-korean-league: {name: South Korean League, country: KR, level: 7.6, budget: 3500000,
    fans: 10, foreigners_allowed: 2, style: shooting,
    imports: {US: 6, asia: 2, africa: 1, europe: 1},
    towns: "Seoul, Busan, Ulsan, Wonju, Anyang, Changwon, Suwon, Daegu, Incheon, Jeonju, Goyang,
      Daejeon, Gwangju, Cheongju, Pohang, Jeju"}
  spanish-league: {name: Spanish League, country: ES, level: 9.4, budget: 9000000,
    fans: 13, foreigners_allowed: 7,
    towns: "Barcelona, Madrid, Vitoria, Málaga, Badalona, Valencia, Las Palmas, Tenerife, Murcia,
      Zaragoza, Sevilla, Manresa, Girona, Granada, Lugo, Santiago, Burgos, Lleida"}
  spanish-second-league: {name: Spanish Second League, country: ES, level: 7.7, budget: 1600000,
    fans: 10, foreigners_allowed: 5,
    towns: "Valladolid, San Sebastián, A Coruña, Alicante, Palencia, Oviedo, Gijón, Ourense,
      Cáceres, Castellón, Palma, León, Huesca, Pamplona, Córdoba, Cádiz, Santander, Vigo"}
  swedish-league: {name: Swedish League, country: SE, level: 6.8, budget: 700000,
    fans: 8, foreigners_allowed: 5, style: shooting,
    towns: "Stockholm, Södertälje, Norrköping, Luleå, Borås, Göteborg, Uppsala, Malmö, Umeå,
      Sundsvall, Östersund, Nässjö, Köping, Örebro, Helsingborg, Västerås"}
  swiss-league: {name: Swiss League, country: CH, level: 6.4, budget: 800000,
    fans: 7, foreigners_allowed: 4,
    towns: "Fribourg, Genève, Lugano, Neuchâtel, Monthey, Zürich, Basel, Lausanne, Luzern, Bern,
      Nyon, Vevey, Boncourt, Winterthur, Sion, St. Gallen"}
  turkish-league: {name: Turkish League, country: TR, level: 9.1, budget: 8000000,
    fans: 16, foreigners_allowed: 6,
    towns: "İstanbul, Ankara, İzmir, Bursa, Antalya, Gaziantep, Konya, Bandırma, Manisa, Mersin,
      Trabzon, Denizli, Sakarya, Eskişehir, Adana, Kayseri"}
  turkish-second-league: {name: Turkish Second League, country: TR, level: 7.4, budget: 1500000,
    fans: 13, foreigners_allowed: 2, style: inside,
    towns: "Samsun, Balıkesir, Kocaeli, Edirne, Çanakkale, Yalova, Afyon, Uşak, Ordu, Giresun,
      Bodrum, Aydın, Malatya, Erzurum, Sivas, Tekirdağ, Diyarbakır, Van"}
  uk-league: {name: UK League, country: GB, level: 6.9, budget: 900000,
    fans: 8, foreigners_allowed: 5, style: running,
    towns: "London, Leicester, Newcastle, Sheffield, Manchester, Glasgow, Bristol, Birmingham,
      Chester, Plymouth, Leeds, Liverpool, Edinburgh, Cardiff, Nottingham, Belfast"}
  ukrainian-league: {name: Ukrainian League, country: UA, level: 7.3, budget: 1000000,
    fans: 11, foreigners_allowed: 5, style: inside,
    towns: "Kyiv, Dnipro, Kharkiv, Odesa, Lviv, Zaporizhzhia, Cherkasy, Mykolaiv, Kryvyi Rih,
      Poltava, Rivne, Ternopil, Lutsk, Ivano-Frankivsk, Vinnytsia, Chernihiv, Sumy, Chernivtsi"}
  venezuelan-league: {name: Venezuelan League, country: VE, level: 7.6, budget: 1000000,
    fans: 14, foreigners_allowed: 3, style: running,
    imports: {US: 4, south_america: 4, central_america: 2},
    towns: "Caracas, Valencia, Maracaibo, Barquisimeto, Puerto La Cruz, Maracay, Porlamar,
      La Guaira, Ciudad Guayana, Maturín, Mérida, San Cristóbal, Barinas, Cumaná, Guanare, Coro"}

usual:                            # for a league that does not say
  rules: fiba
  style: european
  spread: 0.75
  squad: [11, 13]
  depth: [2.9, 1.9, 1.1, 0.5, 0, -0.4, -0.8, -1.3, -1.8, -2.3, -2.8, -3.3, -3.8]
  home_grown: 0.72
  imports: {US: 9, europe: 8, africa: 2, CA: 0.6, central_america: 0.6, south_america: 0.5}

national_squad: 13                # free agents are added until every country has so many players
free_agents: 4                    # for each league, on top of those
unemployed_managers: 3            # for each league
colours: {red: "#c8202f", maroon: "#7a1c33", orange: "#ef7a1a", gold: "#d9a21b", yellow: "#f6d02f",
          green: "#17784a", teal: "#11939c", sky: "#5fb0e5", blue: "#1f4fa3", navy: "#15254d",
          purple: "#5a2d82", black: "#202027", white: "#f4f4f0"}

# How much of the depth chart shows in each rating: stars are made by what they do with the ball.
talent: {ball_handling: 1, drive: 1.15, passing: 1, two_point: 1.1, three_point: 0.8, inside: 1,
         free_throw: 0.6, marking: 0.6, stealing: 0.55, blocking: 0.5, defensive_rebounding: 0.65,
         offensive_rebounding: 0.35, jump: 0.5, speed: 0.45, quickness: 0.55, power: 0.5,
         stamina: 0.9, clutch: 0.5}
quirks: 1.7                       # standard deviation of a rating around what his type predicts

positions:                        # mean height in centimetres, and rating points above his level
  PG:
    height: 189
    ratings: {ball_handling: 4, passing: 3.5, drive: 1.5, two_point: 1, three_point: 1.5,
              free_throw: 2, inside: -3.5, stealing: 1.5, marking: -0.5, blocking: -4,
              defensive_rebounding: -3, offensive_rebounding: -3.5, speed: 3, quickness: 3.5,
              power: -3.5, jump: -1}
  SG:
    height: 195
    ratings: {ball_handling: 1.5, passing: 0.5, drive: 1, two_point: 1, three_point: 2,
              free_throw: 1.5, inside: -2, stealing: 1, blocking: -2.5, defensive_rebounding: -2,
              offensive_rebounding: -2.5, speed: 2, quickness: 2, power: -2}
  SF:
    height: 201
    ratings: {passing: -0.5, drive: 0.5, three_point: 0.5, inside: -0.5, marking: 0.5,
              blocking: -0.5, defensive_rebounding: -0.5, offensive_rebounding: -0.5, speed: 0.5,
              jump: 0.5}
  PF:
    height: 205
    ratings: {ball_handling: -2, passing: -1.5, drive: -0.5, two_point: -0.5, three_point: -1,
              free_throw: -1, inside: 2, stealing: -1, blocking: 2, defensive_rebounding: 2,
              offensive_rebounding: 2, speed: -1.5, quickness: -1.5, power: 2, jump: 0.5}
  C:
    height: 211
    ratings: {ball_handling: -4, passing: -2, drive: -2.5, two_point: -1.5, three_point: -3.5,
              free_throw: -2, inside: 4, stealing: -1.5, blocking: 4.5, defensive_rebounding: 4,
              offensive_rebounding: 4.5, speed: -3.5, quickness: -3.5, power: 4, stamina: -1}

archetypes:                       # star: weight among a club's two best; other: among the rest
  creator:
    positions: [PG, SG, SF]
    star: 5
    other: 1
    ratings: {ball_handling: 2, passing: 2, drive: 1.5, two_point: 1.5, three_point: 0.5,
              free_throw: 1, marking: -2, blocking: -1.5, offensive_rebounding: -2, power: -1}
  floor_general:
    positions: [PG]
    star: 1.5
    other: 3
    height: -2
    ratings: {passing: 3, ball_handling: 1.5, stealing: 1, drive: -1.5, inside: -1, jump: -2}
  sharpshooter:
    positions: [PG, SG, SF]
    star: 1.5
    other: 2.5
    ratings: {three_point: 4, two_point: 2, free_throw: 3.5, drive: -2, inside: -1, marking: -2,
              stealing: -1, jump: -1.5, power: -1}
  slasher:
    positions: [PG, SG, SF, PF]
    star: 2
    other: 2
    ratings: {drive: 3, jump: 3, speed: 1.5, quickness: 1, inside: 1, three_point: -3.5,
              two_point: -1.5, free_throw: -2, passing: -1}
  three_and_d:
    positions: [SG, SF, PF]
    star: 0.3
    other: 4
    height: 1
    ratings: {three_point: 2, marking: 3.5, stealing: 1.5, blocking: 0.5, ball_handling: -2,
              passing: -1.5, drive: -2, two_point: -1.5, inside: -1}
  stopper:
    positions: [PG, SG, SF]
    star: 0.1
    other: 1.5
    ratings: {marking: 4.5, stealing: 3.5, power: 1, offensive_rebounding: 1, three_point: -3,
              two_point: -3, free_throw: -2, drive: -1}
  point_forward:
    positions: [PF, C]
    star: 1.5
    other: 0.5
    ratings: {passing: 4.5, ball_handling: 3, drive: 1.5, blocking: -2.5,
              offensive_rebounding: -2.5, jump: -1.5, marking: -1}
  stretch_big:
    positions: [PF, C]
    star: 2
    other: 3
    height: 1
    ratings: {three_point: 4.5, two_point: 2.5, free_throw: 3, inside: -2, power: -1.5,
              offensive_rebounding: -3, jump: -1.5, marking: -1}
  rim_runner:
    positions: [PF, C]
    star: 0.7
    other: 3
    ratings: {jump: 4.5, speed: 2, blocking: 2, offensive_rebounding: 2, inside: 1.5,
              three_point: -5, two_point: -3.5, free_throw: -3.5, passing: -1.5}
  post_scorer:
    positions: [PF, C]
    star: 2.5
    other: 1.5
    ratings: {inside: 2.5, power: 2.5, two_point: 2, passing: 1, defensive_rebounding: 1,
              three_point: -2, speed: -1.5, marking: -1.5, blocking: -1.5, jump: -1.5}
  anchor:
    positions: [C]
    star: 1
    other: 2.5
    height: 3
    ratings: {blocking: 3, marking: 3, defensive_rebounding: 2.5, power: 2, three_point: -5,
              two_point: -3, free_throw: -5, ball_handling: -1}
